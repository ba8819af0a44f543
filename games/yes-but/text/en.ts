import { defineSentences, formatFor, isolate } from "#kit/rules";

const format = formatFor("en-GB");

export default defineSentences({
  title: "Yes, But",
  blurb: "Spoil a wonderful offer just enough to split the room.",
  howToPlay: [
    "Write the catch to your secret offer.",
    "Say yes or no to each deal, and guess what most will say: 10 points.",
    "Your catch earns 100 if it splits the room evenly, and nothing if all agree.",
  ],
  promptExample: "Free pizza for life, but ___",
  options: {
    rounds: { label: "Rounds", hint: "From 1 to 6." },
    language: { label: "Language of the offers", choices: { en: "English", sv: "Swedish" } },
  },
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  deal: (number: number, count: number) => `Deal ${number} of ${count}`,
  points: "Points",
  inPoints: (points: number) => `${points} points`,
  yes: "Yes",
  no: "No",

  writing: "What’s the catch?",
  aim: "Make half the room say no.",
  yourCatch: "Your catch",
  send: "Send",
  sharedWith: (partners: string[]) => `With ${format.names(partners)}. Write one, or back theirs.`,
  back: (name: string) => `Back ${isolate(name)}:`,
  wouldYou: "Would you take it?",
  cover: "It’s yours. Vote as cover: it won’t count.",
  whatWillMost: "What will most say?",
  mostSay: { yes: "Most say yes", no: "Most say no" },
  standingBy: "Our writers are standing by",
  closed: "The lines are closed…",
  onAir: "Live",
  ha: "Ha!",

  late: (name: string) => `${isolate(name)} joins the sofa.`,
  passed: "Nobody answered.",
  said: (answer: string, who: string[]) => `${answer}: ${format.names(who) || "nobody"}.`,
  lone: (name: string, saidYes: boolean) =>
    `Only ${isolate(name)} ${saidYes ? "would" : "says no"}!`,
  by: (authors: string[]) => `Brought to you by ${format.names(authors)}`,
  stock: "A bot’s stock answer",
  verdicts: {
    even: "Right down the middle!",
    close: "It could not be closer!",
    divided: "A sofa divided!",
    uneven: "A small but loyal opposition.",
    yes: "Sold out. Too good!",
    no: "Not one sold.",
    none: "Hardly anybody rang.",
  },
  earned: (yes: number, no: number, authors: string[], points: number) =>
    `${yes} yes, ${no} no: ${points} points to ${format.names(authors)}.`,
  guessed: (who: string[]) => `Guessed right: ${format.names(who) || "nobody"}.`,
  whichFunniest: "Which was the funniest?",
  funniest: "The funniest",
  votes: (votes: number, isByLot: boolean) =>
    `${votes} ${votes === 1 ? "vote" : "votes"}${isByLot ? ", and the luck of the draw" : ""}`,
  standings: "Standings",
  fromLast: "From last to first",
  funniestBy: (wits: string[]) => `The funniest: ${format.names(wits)}`,
});
