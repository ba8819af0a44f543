import { defineSentences } from "game-night/rules";
import { wobble, type Jelly } from "./rules.ts";

export default defineSentences({
  title: "Shaky",
  blurb: "Poke it.",
  howToPlay: ["Poke it."],
  options: { flaw: { label: "Flaw" } },
  progress: (jelly: Jelly) => wobble(jelly, "extras"),
});
