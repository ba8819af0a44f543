import { formatFor, isolate } from "#kit/rules";
import type en from "./en.ts";

const format = formatFor("sv-SE");

const sv: typeof en = {
  title: "Ja, men",
  blurb: "Förstör ett underbart erbjudande precis så mycket att rummet delas.",
  howToPlay: [
    "Skriv haken med ditt hemliga erbjudande.",
    "Säg ja eller nej till varje bud, och gissa vad de flesta säger: 10 poäng.",
    "Din hake ger 100 om den delar rummet jämnt, och inget om alla är överens.",
  ],
  promptExample: "Gratis pizza hela livet, men ___",
  options: {
    rounds: { label: "Omgångar", hint: "Från 1 till 6." },
    language: { label: "Erbjudandenas språk", choices: { en: "Engelska", sv: "Svenska" } },
  },
  round: (round, rounds) => `Omgång ${round} av ${rounds}`,
  deal: (number, count) => `Bud ${number} av ${count}`,
  points: "Poäng",
  inPoints: (points) => `${points} poäng`,
  yes: "Ja",
  no: "Nej",

  writing: "Vad är haken?",
  aim: "Få halva rummet att säga nej.",
  yourCatch: "Din hake",
  send: "Skicka",
  sharedWith: (partners) => `Med ${format.names(partners)}. Skriv en egen, eller stöd deras.`,
  back: (name) => `Stöd ${isolate(name)}:`,
  wouldYou: "Slår du till?",
  cover: "Den är din. Rösta för syns skull: det räknas inte.",
  whatWillMost: "Vad säger de flesta?",
  mostSay: { yes: "Flest säger ja", no: "Flest säger nej" },
  standingBy: "Våra säljare skriver för fullt",
  closed: "Linjerna är stängda…",
  onAir: "Direkt",
  ha: "Ha!",

  late: (name) => `${isolate(name)} slår sig ner i soffan.`,
  passed: "Ingen svarade.",
  said: (answer, who) => `${answer}: ${format.names(who) || "ingen"}.`,
  lone: (name, saidYes) => `Bara ${isolate(name)} ${saidYes ? "slår till" : "säger nej"}!`,
  by: (authors) => `Presenteras av ${format.names(authors)}`,
  stock: "En bots standardsvar",
  verdicts: {
    even: "Rakt på mitten!",
    close: "Jämnare blir det inte!",
    divided: "Soffan är splittrad!",
    uneven: "En liten men tapper opposition.",
    yes: "Slutsålt. För bra!",
    no: "Inte en enda såld.",
    none: "Nästan ingen ringde.",
  },
  earned: (yes, no, authors, points) =>
    `${yes} ja, ${no} nej: ${points} poäng till ${format.names(authors)}.`,
  guessed: (who) => `Gissade rätt: ${format.names(who) || "ingen"}.`,
  whichFunniest: "Vilken var roligast?",
  funniest: "Roligast",
  votes: (votes, isByLot) =>
    `${votes} ${votes === 1 ? "röst" : "röster"}${isByLot ? ", och tur i lottningen" : ""}`,
  standings: "Ställning",
  fromLast: "Från sist till först",
  funniestBy: (wits) => `Roligast: ${format.names(wits)}`,
};

export default sv;
