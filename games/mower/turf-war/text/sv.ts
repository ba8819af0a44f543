import { formatFor, isolate } from "#kit/rules";
import type en from "./en.ts";

const format = formatFor("sv-SE");

const sv: typeof en = {
  title: "Gräsmattekriget",
  blurb: "Två lag, en gräsmatta. Klipp den i er färg, och kör över de andras ränder.",
  howToPlay: [
    "Peka dit du vill köra. Dina ränder får lagets färg, även ovanpå de andras.",
    "Ramma en motståndare från sidan eller bakifrån, så klipper hen åt er i tre sekunder.",
    "Mest gräsmatta efter tre heat vinner. Sista heatet räknas dubbelt.",
  ],
  options: { seconds: { label: "Sekunder per heat", hint: "Från 20 till 120." } },
  teams: ["Maskrosorna", "Blåklockorna"],
  robot: "Roboten",
  yards: {
    green: { name: "Byängen", twist: "Kör över en tomte, så sprutar er färg åt alla håll" },
    orchard: { name: "Leriga lunden", twist: "Bensin ger dig en jättekniv" },
    pond: { name: "Midnattsdammen", twist: "Både tomtar och bensin, och allt räknas dubbelt" },
  },
  youMowFor: (team) => `Du klipper för ${team}`,
  turned: (team) => `Rammad! Nu klipper du åt ${team}`,
  lawn: "Gräsmatta",
  hurry: "Femton sekunder kvar! Det regnar bonusar.",
  time: "Upp med knivarna!",
  measuring: "Gräsmattan mäts…",
  takesRound: (team) => `${team} tar heatet!`,
  level: "Oavgjort, in i minsta grässtrå!",
  bestMower: "Bästa klippare",
  total: "Totalt",
  area: (metres) => `${format.number(metres)}\u00a0m²`,
  rammed: (name, victim) => `${isolate(name)} rammar ${isolate(victim)}.`,
  took: {
    gnome: (name) => `${isolate(name)} kör över en tomte.`,
    petrol: (name) => `${isolate(name)} tankar fullt.`,
  },
  mowedMost: (names, area) => `${format.names(names)} tog mest gräsmatta: ${area}.`,
};

export default sv;
