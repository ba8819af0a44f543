import { formatFor, isolate } from "#kit/rules";
import type en from "./en.ts";
import type { Move, Outcome } from "../rules/events.ts";

const format = formatFor("sv-SE");

const RANKS = "ess 2 3 4 5 6 7 8 9 10 knekt dam kung".split(" ");
const SUITS = ["spader", "hjärter", "ruter", "klöver"];

const MOVED: Record<Move, string> = {
  hit: "tar kort",
  stand: "stannar",
  double: "dubblar",
  split: "splittar",
  surrender: "ger upp",
};

const SETTLED: Record<Outcome, (chips: string) => string> = {
  natural: (chips) => `har blackjack och vinner ${chips}!`,
  win: (chips) => `vinner ${chips}.`,
  push: () => "spelar lika och behåller insatsen.",
  lose: (chips) => `förlorar ${chips}.`,
  bust: (chips) => `blir tjock och förlorar ${chips}.`,
  surrender: (chips) => `lämnar ifrån sig ${chips}.`,
};

const sv: typeof en = {
  title: "Blackjack",
  blurb: "Ett bord, en dealer och era egna husregler. Markerna är bara på låtsas.",
  howToPlay: [
    "Satsa, och kom närmare 21 än dealern utan att gå över.",
    "Klädda kort är värda 10, ess 11 eller 1. Flest marker vinner. Ensam vinner du om du går plus.",
  ],
  options: {
    rounds: { label: "Rundor", hint: "Från 1 till 50." },
    hint: { label: "Tips" },
    preset: {
      label: "Husregler",
      hint: "Ställer in alla regler nedan. Du kan ändra dem efteråt.",
      choices: {
        classic: "Klassiska",
        friendly: "Snälla",
        vegas: "Vegas",
        downtown: "Downtown",
        european: "Europeiska",
      },
    },
    decks: { label: "Kortlekar" },
    dealer: {
      label: "Dealern",
      choices: { "stand-on-17": "Stannar på 17", "hit-soft-17": "Drar på mjuk 17" },
    },
    deal: { label: "Giv", choices: { american: "Amerikansk", international: "Internationell" } },
    ties: {
      label: "Vid lika",
      choices: { push: "Oavgjort", dealer: "Dealern vinner", player: "Spelaren vinner" },
    },
    payout: { label: "Blackjack ger" },
    double: { label: "Dubbla" },
    split: { label: "Splitta" },
    surrender: { label: "Ge upp" },
    insurance: { label: "Försäkring" },
  },
  figures: {
    rounds: (count) => ["Rundor", format.number(count)],
    houseEdge: (edge) => ["Husets fördel", format.percent(edge, 3)],
    naturalRate: (rate) => ["Blackjack i given", format.percent(rate, 3)],
  },
  histogram: "Vunna insatser per runda",
  houseRules: {
    payout: (wins, stake) => `Blackjack ger ${wins} mot ${stake}.`,
    dealer: {
      "stand-on-17": "Dealern stannar alltid på 17.",
      "hit-soft-17": "Dealern drar på mjuk 17.",
    },
    deal: {
      american: "Dealern kollar först efter blackjack.",
      international: "Dealerns andra kort kommer sist.",
    },
    ties: {
      push: "Vid lika får du tillbaka insatsen.",
      dealer: "Dealern vinner vid lika.",
      player: "Spelaren vinner vid lika.",
    },
    decks: (decks) => (decks === 1 ? "En kortlek." : `${decks} kortlekar.`),
    verbs: { double: "dubbla", split: "splitta", surrender: "ge upp" },
    allowed: (verbs) => `Du får ${format.either(verbs)}.`,
    forbidden: (verbs) => `Du får inte ${format.either(verbs)}.`,
    insurance: (isOffered) => (isOffered ? "Försäkring ger 2 mot 1." : "Ingen försäkring."),
  },
  actions: {
    bet: "Satsa",
    hit: "Ta kort",
    stand: "Stanna",
    double: "Dubbla",
    split: "Splitta",
    surrender: "Ge upp",
    insurance: "Försäkring",
    "no-insurance": "Nej tack",
  },
  keys: {
    bet: "i", // insats
    hit: "k",
    stand: "s",
    double: "d",
    split: "p",
    surrender: "g",
    insurance: "f",
    "no-insurance": "n",
    hint: "t",
  },
  hint: "Tips",
  advice: (action) => `Tips: ${action}`,
  bet: "Insats",
  raise: "Satsa mer",
  lower: "Satsa mindre",
  betOf: (chips) => `Insats ${chips}`,
  broke: "Slut på marker. Du får titta på resten.",

  dealer: "Dealern",
  hand: "Hand",
  chips: "Marker",
  indices: "E 2 3 4 5 6 7 8 9 10 Kn D K".split(" "),
  outcomes: {
    natural: "Blackjack!",
    win: "Vinst",
    push: "Lika",
    lose: "Förlust",
    bust: "Tjock",
    surrender: "Gav upp",
  },
  total: (total, soft) => (soft ? `mjuk ${total}` : String(total)),
  round: (round, rounds) => `Runda ${round} av ${rounds}`,
  standing: (chips) => `${format.number(chips)} marker`,
  against: (hands, dealer) => `${hands} mot ${dealer}`,
  chart: "Marker efter varje runda",

  card: (rank, suit) => `${SUITS[suit]} ${RANKS[rank - 1]}`,
  faceDown: "ett dolt kort",
  newRound: (round) => `Runda ${round}. Dags att satsa.`,
  betPlaced: (name, chips) => `${isolate(name)} satsar ${chips}.`,
  shuffled: "Dealern blandar.",
  dealt: (name, card, total) => `${isolate(name)} får ${card} (${total}).`,
  dealerDrew: (card, total) => `Dealern drar ${card} (${total}).`,
  revealed: (card, total) => `Dealern vänder upp ${card} (${total}).`,
  peeked: "Dealern kollar efter blackjack.",
  insured: (name, chips) =>
    `${isolate(name)} ${chips > 0 ? `försäkrar sig för ${chips}` : "avstår från försäkring"}.`,
  insurancePaid: (name, chips) =>
    `${isolate(name)} ${chips > 0 ? `får tillbaka ${chips} på försäkringen` : "förlorar försäkringen"}.`,
  moved: (name, move) => `${isolate(name)} ${MOVED[move]}.`,
  settled: (name, outcome, chips) => `${isolate(name)} ${SETTLED[outcome](format.number(chips))}`,
  voided: "Korten är slut. Alla får tillbaka sin insats.",
};

export default sv;
