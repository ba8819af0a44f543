import { formatFor, isolate } from "#kit/rules";
import type en from "./en.ts";

const format = formatFor("sv-SE");

function some(names: readonly string[]): string {
  const [first = "", second = ""] = names.map(isolate);
  if (names.length > 2) return `${first} och ${names.length - 1} till`;
  return names.length > 1 ? `${first} och ${second}` : first;
}

const sv: typeof en = {
  title: "Uppgörelsen",
  blurb: "Alla spelar samtidigt mot samma dealer. Insatserna är hemliga, och den sista saknar tak.",
  howToPlay: [
    "Satsa i hemlighet, och kom närmare 21 än dealern utan att gå över. Alla spelar samtidigt.",
    "Sista rundan har inget tak, och ingen åker ut på vägen. Flest marker vinner.",
  ],
  options: {
    rounds: { label: "Rundor", hint: "Från 1 till 50." },
    hint: { label: "Tips" },
  },
  allIn: "All in",
  you: "Du",
  upTo: (chips) => `Satsa upp till ${chips}`,
  noLimit: "Inget tak!",
  sealed: (chips) => `Du satsar ${format.number(chips)}. Säg inget.`,
  betIsIn: "Din insats är lagd.",
  behind: (chips) => `${format.number(chips)} efter ledaren`,
  ahead: (chips) => `Du leder med ${format.number(chips)}`,
  level: "Delad ledning",
  inTheLead: "I ledningen",

  placeBets: "Satsa i hemlighet",
  playHands: "Spela era händer",
  turning: "Och dealern har…",
  mustDraw: (total) => `${total}. Dealern måste dra…`,
  boldest: (names, chips) => `${some(names)} vågar mest: ${format.number(chips)}`,

  betsIn: (isLast) => (isLast ? "Sista insatserna är lagda. Vem vågade?" : "Alla har satsat."),
  bet: (name, chips) => `${isolate(name)} satsar ${format.number(chips)}.`,
  wentAllIn: (name, chips) => `${isolate(name)} går all in med ${format.number(chips)}!`,
  dealt: (card) => `Dealern visar ${card}.`,
  moved: (sentence, totals) => `${sentence} (${totals.join(" / ")})`,
  late: (name) => `Tiden är ute för ${isolate(name)}.`,
  overtime: (names) => `Tilläggstid för ${some(names)}.`,
  dealerNatural: "Dealern har blackjack!",
  dealerBusts: (total) => `${total}! Dealern blir tjock!`,
  dealerStands: (total) => `Dealern stannar på ${total}.`,
  won: (name, chips) => `${isolate(name)} vinner ${format.number(chips)}.`,
  lost: (name, chips) => `${isolate(name)} förlorar ${format.number(chips)}.`,
  brokeEven: (name) => `${isolate(name)} går jämnt ut.`,
  toppedUp: (names, chips) => `Huset fyller på till ${chips} åt ${some(names)}.`,
  keepsLead: (names) => `${some(names)} behåller ledningen.`,
  leads: (names) => `${some(names)} ${names.length > 1 ? "delar ledningen" : "leder"}!`,
  takesLead: (names, from) => `${some(names)} tar ledningen från ${some(from)}!`,
  wins: (names) => `${some(names)} vinner uppgörelsen!`,
  snatchesWin: (names, from) => `${some(names)} snuvar ${some(from)} på segern!`,
  houseWins: "Alla är panka. Huset tackar.",
  overtakes: (name, passed) => `${isolate(name)} går om ${some(passed)}.`,
  lastRound: "Sista rundan. Satsa hur mycket ni vill!",
};

export default sv;
