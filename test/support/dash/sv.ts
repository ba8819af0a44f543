import { defineSentences } from "game-night/rules";

export default defineSentences({
  title: "Rusa",
  blurb: "Spring fort.",
  howToPlay: ["Håll höger."],
});
