import { defineSentences } from "#kit/rules";

export default defineSentences({
  title: "Whispers",
  blurb: "Say one word.",
  howToPlay: ["Whisper, and then vote."],
});
