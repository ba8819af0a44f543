import { defineSentences, isolate } from "game-night/rules";

export default defineSentences({
  title: "Last Biscuit",
  blurb: "Help yourself, but think ahead.",
  howToPlay: ["Take one, two or three biscuits.", "Whoever takes the last one wins."],
  options: { biscuits: { label: "Biscuits" } },
  refusals: { "too-greedy": ({ left }: { left: number }) => `The plate has only ${left}.` },
  eaten: "Eaten",
  take: (count: number) => `Take ${count}`,
  left: (count: number) => `${count} left`,
  took: (name: string, count: number) => `${isolate(name)} takes ${count}.`,
});
