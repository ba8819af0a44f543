import { formatFor, isolate, type RefusalSentences } from "#kit/rules";
import type en from "./en.ts";
import type { ScoresRefusal } from "../rules/entries.ts";

const format = formatFor("sv-SE");

const refusals: RefusalSentences<ScoresRefusal> = {
  "championship-full": ({ limit }) => `En tävling har plats för ${limit} förare.`,
  "already-entered": ({ name }) => `En förare som heter ${isolate(name)} är redan anmäld.`,
  "brand-full": ({ limit }) =>
    `Högst ${limit} gräsklippare får vara av samma märke. Välj ett annat.`,
  "too-few-competitors": ({ min }) => `En tävling kräver minst ${min} förare.`,
  "times-missing": ({ count }) =>
    `${count === 1 ? "En tid" : `${count} tider`} saknas. Fyll i alla först.`,
};

const sv: typeof en = {
  title: "Gräsklipparrace på riktigt",
  blurb: "Kör ni på en riktig gräsmatta? Värden fyller i tiderna och alla följer ställningen.",
  howToPlay: [
    "Värden anmäler 2 till 5 förare och fyller i allas tider i varje heat.",
    "Lägst totaltid vinner.",
  ],
  options: { rounds: { label: "Heat", hint: "Från 2 till 4." } },
  fileName: "grasklippar-vm.csv",
  refusals,
  progress: (competitors) => `${competitors} ${competitors === 1 ? "anmäld" : "anmälda"}`,
  nobodyYet: "Ingen är anmäld än.",
  register: "Anmäl",
  times: "Tider",
  timesHint:
    "Till exempel 83,5, eller med minuter 1:23,5 eller 1,23,5. Tiden sparas när du lämnar fältet.",
  minutesAndSeconds: (minutes, seconds) =>
    minutes > 0 ? `${minutes} min ${seconds} s` : `${seconds} s`,
  saving: "Sparar…",
  notSaved: "Inte sparad",
  isItRight: (round, time) => `Heat ${round}: ${time} är långt från de andra tiderna. Stämmer det?`,
  itIsRight: "Det stämmer",
  changeTo: (time) => `Ändra till ${time}`,
  correct: (name) => `Rätta ${isolate(name)}`,
  save: "Spara",
  timeOf: (name, round) => `${isolate(name)}, heat ${round}`,
  withdraw: (name) => `Stryk ${isolate(name)}`,
  close: "Avsluta tävlingen",
  saveFirst: (fields) =>
    `Tävlingen kan inte avslutas förrän alla tider är sparade. Inte sparat: ${fields.join("; ")}.`,
  closing: {
    title: "Avsluta tävlingen?",
    winners: (names, time) =>
      `${format.names(names)} ${names.length > 1 ? "delar segern" : "vinner"}, på ${time}.`,
    odd: (fields) => `Långt från de andra tiderna: ${fields.join("; ")}.`,
    warning: "Sedan går ingen tid att ändra.",
    yes: "Avsluta",
  },
  keeper: (name) => `${isolate(name)} för protokoll.`,
  entered: (name, brand) => `${isolate(name)} är anmäld (${isolate(brand)}).`,
  withdrawn: (name) => `${isolate(name)} har dragit sig ur.`,
  reinstated: (name) => `${isolate(name)} är med i tävlingen igen.`,
  corrected: (was, name, brand) =>
    `Anmälan för ${isolate(was)} är ändrad till ${isolate(name)} (${isolate(brand)}).`,
  timed: (name, round, ms) =>
    `${isolate(name)}, heat ${round}: ${ms > 0 ? format.raceTime(ms) : "ingen tid"}.`,
  closed: "Tävlingen är avslutad.",
};

export default sv;
