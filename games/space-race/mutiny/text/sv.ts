import { formatFor, isolate } from "#kit/rules";
import { bonusFor } from "../rules/racer.ts";
import type en from "./en.ts";

const format = formatFor("sv-SE");
const DICE = ["etta", "tvåa", "trea", "fyra", "femma", "sexa"];
const die = (pips: number): string => DICE[pips - 1] ?? String(pips);

const sv: typeof en = {
  title: "Myteri",
  blurb: "Flyg med två tärningar och skjut den tredje på en vän. De svarta hålen väntar.",
  howToPlay: [
    "Skjut i smyg en tärning på en rival, och flyg med de andra två.",
    "Den högsta tärningen som träffar dig knuffar dig bakåt. Hålen gäller där du hamnar.",
    "Varje ruta ger en poäng, och de första i mål får bonus. Tom tank? Då tankar du med tärningarna.",
  ],
  options: { races: { label: "Lopp", hint: "Hur många cupen har, från 1 till 5." } },
  points: "Poäng",
  race: (race, races) => `Lopp ${race} av ${races}`,
  progress: (race, races, round) => `Lopp ${race}/${races} · ${round}`,
  lastRound: "Sista rundan",
  go: "Fri eld!",
  lastGo: "Nu avgörs det!",

  pickDie: "Vilken tärning skjuter du? Du flyger med resten.",
  pickDieDry: "Skjut en tärning. De andra två fyller tanken.",
  pickDieHome: "Du är i mål, men kan fortfarande skjuta.",
  pickRival: (pips) => `Vem ska få ${die(pips)}n?`,
  aimed: (pips, name) => `Din ${die(pips)} är riktad mot ${isolate(name)}.`,
  fireThe: (pips) => `Skjut ${die(pips)}n`,
  landOn: (square) => `Landa på ${square}`,
  outlook: {
    clear: "Fri rymd",
    wormhole: (to) => `Maskhål till ${to}`,
    blackHole: (to) => `Svart hål till ${to}`,
    finish: (spare) => (spare > 0 ? `Mål, ${spare} till godo` : "Mål, precis"),
    dry: "Soppatorsk",
    refuel: "Tankar",
  },
  home: "I mål",
  rival: (name, square, points) => `${isolate(name)}, ruta ${square}, ${points} poäng`,
  leadsCup: "leder cupen",

  hit: (culprits, victim, pips) =>
    `${format.names(culprits)} träffar ${isolate(victim)} med en ${die(pips)}…`,
  unhit: (name) => `${isolate(name)} glider vidare…`,
  others: (count) => `${count} till`,
  punchlines: {
    wormhole: ({ to }) => `…ända till ${to}!`,
    dry: () => "…och så blev det soppatorsk.",
    saved: () => "…ut ur ett svart hål. Så snällt!",
    robbed: () => "…och där rök maskhålet!",
    fell: () => "…in i ett svart hål. Helt själv!",
    boosted: () => "…in i ett maskhål. Hoppsan!",
    denied: () => "…på själva mållinjen!",
    pushed: () => "…rakt in i ett svart hål!",
    home: ({ knock, place }) => {
      const bonus = bonusFor(place) > 0 ? ` +${bonusFor(place)}` : "";
      return `${knock > 0 ? "…för sent. I mål!" : "…rakt i mål!"}${bonus}`;
    },
  },
  mobbed: (name) => `Ta det inte personligt, ${isolate(name)}…`,
  shots: (count) => `…bara ${count} skott!`,
  fired: (name, pips, target, square) =>
    `${isolate(name)} skjuter en ${die(pips)} på ${isolate(target)} och hamnar på ${square}.`,
  heldFire: (name, square) => `${isolate(name)} hinner inte skjuta och hamnar på ${square}.`,

  after: (race, races) => (race === races ? "Slutställning" : `Efter lopp ${race} av ${races}`),
  thisRace: "Loppet",
  cup: "Cupen",
  inPoints: (points) => `${points} poäng`,
  inRace: (place, points) => `${place} i loppet: +${points}`,
  inCup: (place, points) => `${place} i cupen, med ${points}`,
};

export default sv;
