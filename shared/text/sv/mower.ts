import type * as en from "../en/mower.ts";
import { isolate } from "../format.ts";
import { championship } from "./championship.ts";
import { format } from "./format.ts";
import { botsOption } from "./match.ts";

const rounds = { label: "Heat", hint: "Från 2 till 4." };

const brands: typeof en.mower.brands = {
  zoomer: "Zoomer",
  gripwell: "Gripwell",
  thicket: "Thicket",
  daisy: "Daisy",
};

export const mower: typeof en.mower = {
  title: "Gräsklippar-VM",
  blurb: "Kör gräsklipparrace i trädgården. Den som leder klipper en snabbfil åt alla bakom.",
  howToPlay: [
    "Peka dit du vill köra, i två varv. Lägst totaltid vinner.",
    "Klippt gräs är snabbare än långt, och lera är trögt. Peka bakåt för att backa.",
  ],
  options: { rounds, bots: botsOption },
  pick: {
    label: "Gräsklippare",
    choices: {
      zoomer: { name: brands.zoomer, hint: "snabbast, men sladdar" },
      gripwell: { name: brands.gripwell, hint: "bäst i kurvorna" },
      thicket: { name: brands.thicket, hint: "bäst i långt gräs" },
      daisy: { name: brands.daisy, hint: "bra på lite av varje" },
    },
    confirm: (name, brand) => `${isolate(name)} ställer upp på en ${brand}.`,
  },
  figures: {
    matches: (count) => ["Matcher", format.number(count)],
    unfinishedRate: (rate) => ["Ej fullföljda lopp", format.percent(rate, 2)],
    winRate: (rate) => ["Segrar per start", format.percent(rate, 1)],
  },
  histogram: "Sekunder per lopp",
  brands,
  round: championship.round,
  circuits: {
    cottage: "Torpträdgården",
    orchard: "Äppellunden",
    pond: "Ankdammen",
    maze: "Häcklabyrinten",
  },
  roundOn: (round, circuit) => `Heat ${round}: ${circuit}`,
  progress: (round, of) => `Heat ${round} av ${of}`,
  position: "Plats",
  lap: "Varv",
  lapOf: (lap, laps) => `Varv ${lap}/${laps}`,
  wrongWay: "Fel håll!",
  go: "Kör!",
  lastLap: (name) => `${isolate(name)} är inne på sista varvet.`,
  finished: (name, ms) => `${isolate(name)} går i mål på ${format.raceTime(ms)}.`,
  timedOut: (name, ms) => `${isolate(name)} är kvar på banan och får tiden ${format.raceTime(ms)}.`,
};

export const mowerScores: typeof en.mowerScores = {
  title: "Gräsklipparrace på riktigt",
  blurb: "Kör ni på en riktig gräsmatta? Värden fyller i tiderna och alla följer ställningen.",
  howToPlay: [
    "Värden anmäler 2 till 5 förare och fyller i allas tider i varje heat.",
    "Lägst totaltid vinner.",
  ],
  options: { rounds },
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
