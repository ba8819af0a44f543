import { defineSentences, formatFor, isolate } from "#kit/rules";

const format = formatFor("en-GB");

type Names = readonly string[];

/** Short enough to be read out: past two, the rest are counted. */
function some(names: Names): string {
  const [first = "", second = ""] = names.map(isolate);
  if (names.length > 2) return `${first} and ${names.length - 1} others`;
  return names.length > 1 ? `${first} and ${second}` : first;
}

/** The verb, for one or for several. */
const agreeing = (names: Names, one: string, several: string): string =>
  `${some(names)} ${names.length > 1 ? several : one}`;

export default defineSentences({
  title: "Showdown",
  blurb: "Everybody plays at once against one dealer. Bets are secret, and the last has no limit.",
  howToPlay: [
    "Bet in secret, then get closer to 21 than the dealer without going over. All play at once.",
    "The last round has no limit, and nobody is out before it. The most chips wins.",
  ],
  options: {
    rounds: { label: "Rounds", hint: "From 1 to 50." },
    hint: { label: "Hints" },
  },
  allIn: "All in",
  you: "You",
  upTo: (chips: number) => `Bets up to ${chips}`,
  noLimit: "No limit!",
  sealed: (chips: number) => `You bet ${format.number(chips)}. Tell nobody.`,
  betIsIn: "Your bet is in.",
  behind: (chips: number) => `${format.number(chips)} behind the lead`,
  ahead: (chips: number) => `${format.number(chips)} ahead`,
  level: "Level at the top",
  inTheLead: "In the lead",

  placeBets: "Place your secret bets",
  playHands: "Everybody, play your hand",
  turning: "And the dealer has…",
  mustDraw: (total: number) => `${total}. The dealer must draw…`,
  boldest: (names: Names, chips: number) =>
    `${agreeing(names, "dares", "dare")} the most: ${format.number(chips)}`,

  betsIn: (isLast: boolean): string =>
    isLast ? "The last bets are in. Who dared?" : "All bets are in.",
  bet: (name: string, chips: number) => `${isolate(name)} bets ${format.number(chips)}.`,
  wentAllIn: (name: string, chips: number) =>
    `${isolate(name)} is all in with ${format.number(chips)}!`,
  dealt: (card: string) => `The dealer shows ${card}.`,
  moved: (sentence: string, totals: readonly number[]) => `${sentence} (${totals.join(" / ")})`,
  late: (name: string) => `Time is up for ${isolate(name)}.`,
  overtime: (names: Names) => `Extra time for ${some(names)}.`,
  dealerNatural: "The dealer has blackjack!",
  dealerBusts: (total: number) => `${total}! The dealer busts!`,
  dealerStands: (total: number) => `The dealer stands on ${total}.`,
  won: (name: string, chips: number) => `${isolate(name)} wins ${format.number(chips)}.`,
  lost: (name: string, chips: number) => `${isolate(name)} loses ${format.number(chips)}.`,
  brokeEven: (name: string) => `${isolate(name)} breaks even.`,
  toppedUp: (names: Names, chips: number) => `The house tops ${some(names)} up to ${chips}.`,
  keepsLead: (names: Names) => `${agreeing(names, "stays", "stay")} in front.`,
  leads: (names: Names) => `${agreeing(names, "leads", "share the lead")}!`,
  takesLead: (names: Names, from: Names) =>
    `${agreeing(names, "takes", "take")} the lead from ${some(from)}!`,
  wins: (names: Names) => `${agreeing(names, "wins", "win")} the showdown!`,
  snatchesWin: (names: Names, from: Names) =>
    `${agreeing(names, "snatches", "snatch")} the win from ${some(from)}!`,
  houseWins: "Everybody is broke. The house thanks you.",
  overtakes: (name: string, passed: Names) => `${isolate(name)} overtakes ${some(passed)}.`,
  lastRound: "Last round. Bet all you like!",
});
