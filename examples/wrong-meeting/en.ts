import { defineSentences, isolate, itemAt } from "game-night/rules";
import type { Unmasked } from "./meeting.ts";

export default defineSentences({
  title: "Wrong Meeting",
  blurb: "Somebody here has come for something else entirely. It could be you.",
  howToPlay: [
    "All get the same occasion, except a stray or three. Nobody is told who.",
    "Answer two questions without naming yours. Argue, then accuse.",
    "Spot a stray: 2 points. Pass as one: 3. Realise that it is you: 5, or −1 if not.",
  ],
  options: { rounds: { label: "Rounds" } },
  round: (round: number) => `Meeting ${round}`,
  points: (points: number) => `${points} ${Math.abs(points) === 1 ? "point" : "points"}`,
  youAre: "Hint at it, but never say it. You are…",
  send: "Say it",
  thinking: "Hmm…",
  ready: "Got one!",
  accuse: (name?: string) => (name ? `Accuse ${isolate(name)}` : "Argue, then pick somebody"),
  confess: "It’s me, isn’t it?",
  unsuspected: "Above suspicion",
  accusedBy: (name: string) => `Accused by ${isolate(name)}`,
  headings: (questions: string[], [right, wrong]: string[]) => ({
    answer: ["Next on the agenda", questions.at(-1)],
    hear: ["Let the minutes show…", questions.at(-1)],
    accuse: [questions.join(" • "), "Argue! Who is in the wrong meeting?"],
    fingers: ["Fingers are pointed. For the record, we are…", right],
    unmask: [`While the rest of us were ${right}, somebody was…`, `${wrong}!`],
    score: [`Some were ${right}, and some were ${wrong}`, "Any other business?"],
  }),
  verdict: (said: string, gain: number) => (gain ? `${said} ${gain > 0 ? "+" : ""}${gain}` : said),
  verdicts: {
    realised: "Worked it out!",
    passed: "Fitted right in",
    spotted: "Smelt a rat",
    caught: "Shown the door",
    missed: "Came for the biscuits",
    panicked: "Fled the right meeting",
  },
  unmasked: ({ strays, occasions: [right, wrong] }: Unmasked, names: readonly string[]) => {
    const who = strays.map((seat) => isolate(itemAt(names, seat))).join(" and ");
    return `We were ${right}. ${who} had been ${wrong}.`;
  },
});
