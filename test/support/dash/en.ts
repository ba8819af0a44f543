import { defineSentences } from "game-night/rules";

export default defineSentences({
  title: "Dash",
  blurb: "Run </script> $& fast.",
  howToPlay: ["Hold right."],
});
