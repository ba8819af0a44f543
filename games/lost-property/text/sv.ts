import { formatFor, isolate } from "#kit/rules";
import type en from "./en.ts";

const format = formatFor("sv-SE");

const sv: typeof en = {
  title: "Hittegods",
  blurb: "Rita en konstig sak, skriv falska lappar till de andras och hitta de sanna.",
  howToPlay: [
    "Rita din hemliga sak. Inga bokstäver!",
    "Skriv en falsk lapp till en teckning: 500 poäng för varje person som går på den.",
    "Välj den sanna lappen: 1 000 poäng, och en del till den som ritade.",
  ],
  options: {
    rounds: { label: "Omgångar", hint: "Från 1 till 4." },
    language: { label: "Sakernas språk", choices: { en: "Engelska", sv: "Svenska" } },
  },
  promptExample: "en gås på rullskridskor",
  refusals: {
    "label-is-true": () => "Snyggt, det är den sanna lappen! Säg inget, och hitta på en lögn.",
    "own-choice": () => "Den är din egen. Välj en annan.",
  },
  round: (round, rounds) => `Omgång ${round} av ${rounds}`,
  points: "Poäng",
  inPoints: (points) => `${format.number(points)} poäng`,
  score: (points) => format.number(points),
  gain: (points) => `+${format.number(points)}`,

  draw: "Rita det här",
  yourDrawing: "Din teckning",
  aDrawing: "Teckning",
  handIn: "Lämna in",
  drawing: "Rita det du har tappat",
  handedIn: (count, of) => `${count} av ${of} har lämnat in`,
  drawingBy: (name) => `Teckning av ${isolate(name)}`,
  doodle: "Botklotter",
  bot: "Bot",
  stock: "Botens standardlapp",

  labelling: "Vad kan det vara?",
  labellingMany: "Vad kan de vara?",
  yourLabel: "Skriv en falsk lapp som de andra går på",
  send: "Skicka",
  pass: "Hoppa över",

  guessing: "Vilken lapp är sann?",
  yours: "Din",
  straightFace: "Det är din teckning. Håll masken.",

  stamps: { lie: "Falsk", truth: "Sann" },
  fooled: (writers, fooled) => `${format.names(writers)} lurade ${format.names(fooled)}`,
  people: (count) => `${count} personer`,
  found: (finders) => `${format.names(finders)} hittade sanningen`,
  unclaimed: "Ej avhämtad. Ingen trodde på den.",
  unlabelled: "Inga falska lappar kom in.",

  standings: "Ställning",
  whichFunniest: "Vilken teckning är roligast?",
  funniest: "Roligast",
  votes: (votes) => `${votes} ${votes === 1 ? "röst" : "röster"}`,

  newRound: (round) => `Omgång ${round}: alla ritar.`,
  late: (name) => `${isolate(name)} ställer sig i kön.`,
  onCounter: (artists) => `På disken: ritat av ${format.names(artists)}.`,
  prizeTo: (artists) => `Roligaste teckningen: ${format.names(artists)}.`,
};

export default sv;
