import { formatFor, isolate } from "#kit/rules";
import type en from "./en.ts";

const format = formatFor("sv-SE");

const brands: typeof en.brands = {
  zoomer: "Zoomer",
  gripwell: "Gripwell",
  thicket: "Thicket",
  daisy: "Daisy",
};

const sv: typeof en = {
  title: "Gräsklippar-VM",
  blurb: "Kör gräsklipparrace i trädgården. Den som leder klipper en snabbfil åt alla bakom.",
  howToPlay: [
    "Peka dit du vill köra, i två varv. Lägst totaltid vinner.",
    "Klippt gräs är snabbare än långt, och lera är trögt. Peka bakåt för att backa.",
  ],
  options: { rounds: { label: "Heat", hint: "Från 2 till 4." } },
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
  fileName: "grasklippar-vm.csv",
  refusals: {
    "brand-full": ({ limit }) =>
      `Högst ${limit} gräsklippare får vara av samma märke. Välj ett annat.`,
  },
  brands,
  round: (round) => `Heat ${round}`,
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

export default sv;
