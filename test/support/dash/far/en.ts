import { defineSentences } from "game-night/rules";

export default defineSentences({
  title: "Far",
  blurb: "Twice as far.",
  howToPlay: ["Hold right."],
});
