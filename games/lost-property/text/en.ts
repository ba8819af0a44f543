import { defineSentences, formatFor, isolate, type RefusalSentences } from "#kit/rules";
import type { LostRefusal } from "../rules/actions.ts";

const format = formatFor("en-GB");

export default defineSentences({
  title: "Lost Property",
  blurb: "Draw an odd thing, write false labels for the rest, and spot the true ones.",
  howToPlay: [
    "Draw your secret thing. No letters!",
    "Write a false label for a drawing: 500 points for each person it fools.",
    "Pick the true label: 1,000 points, and some for the artist.",
  ],
  options: {
    rounds: { label: "Rounds", hint: "From 1 to 4." },
    language: { label: "Language of the things", choices: { en: "English", sv: "Swedish" } },
  },
  promptExample: "a goose in roller skates",
  refusals: {
    "label-is-true": () => "Well spotted, that is the true label! Keep it quiet, and write a lie.",
    "own-choice": () => "That one is your own. Pick another.",
  } satisfies RefusalSentences<LostRefusal>,
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  points: "Points",
  inPoints: (points: number) => `${format.number(points)} points`,
  score: (points: number) => format.number(points),
  gain: (points: number) => `+${format.number(points)}`,

  draw: "Draw this",
  yourDrawing: "Your drawing",
  aDrawing: "Drawing",
  handIn: "Hand in",
  drawing: "Draw what you have lost",
  handedIn: (count: number, of: number) => `${count} of ${of} handed in`,
  drawingBy: (name: string) => `Drawing by ${isolate(name)}`,
  doodle: "Bot’s doodle",
  bot: "Bot",
  stock: "Bot’s stock label",

  labelling: "What could it be?",
  labellingMany: "What could they be?",
  yourLabel: "Write a false label that others will believe",
  send: "Send",
  pass: "Skip this one",

  guessing: "Which label is true?",
  yours: "Yours",
  straightFace: "That drawing is yours. Keep a straight face.",

  stamps: { lie: "False", truth: "True" },
  fooled: (writers: string[], fooled: string[]) =>
    `${format.names(writers)} fooled ${format.names(fooled)}`,
  people: (count: number) => `${count} people`,
  found: (finders: string[]) => `${format.names(finders)} found the truth`,
  unclaimed: "Unclaimed. Nobody believed it.",
  unlabelled: "No false labels came in.",

  standings: "Standings",
  whichFunniest: "Which drawing is the funniest?",
  funniest: "The funniest",
  votes: (votes: number) => `${votes} ${votes === 1 ? "vote" : "votes"}`,

  newRound: (round: number) => `Round ${round}: everybody draws.`,
  late: (name: string) => `${isolate(name)} joins the queue.`,
  onCounter: (artists: string[]) => `On the counter: drawn by ${format.names(artists)}.`,
  prizeTo: (artists: string[]) => `The funniest drawing: ${format.names(artists)}.`,
});
