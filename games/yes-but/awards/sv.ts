import { counted } from "#kit/rules";
import type en from "./en.ts";

export default {
  awards: {
    alone: {
      name: "Ensam är stark",
      line: (times) => `Stod ensam mot hela rummet ${counted(times, "en gång", "gånger")}.`,
    },
    saidYes: {
      name: "Drömkunden",
      line: (offers) =>
        `Tackade ja till ${counted(offers, "1 erbjudande", "erbjudanden")}. Inget öppet köp.`,
    },
    saidNo: {
      name: "Tittar bara, tack",
      line: (offers) =>
        `Nobbade ${counted(offers, "1 oslagbart erbjudande", "oslagbara erbjudanden")}.`,
    },
    united: {
      name: "Fredspriset",
      line: (times) => `Fick alla andra att enas ${counted(times, "en gång", "gånger")}. Hoppsan.`,
    },
    divided: {
      name: "Mitt itu",
      line: (times) => `Delade rösterna exakt lika ${counted(times, "en gång", "gånger")}.`,
    },
    guessed: {
      name: "Fingret i luften",
      line: (times) => `Läste av rummet rätt ${counted(times, "en gång", "gånger")}.`,
    },
  },
  moment: "Erbjudandet som delade rummet",
  works: {
    prize: (votes: number) => `Roligast, med ${counted(votes, "1 röst", "röster")}`,
    split: (buyers: number) => `Delade rummet: ${buyers} sa ja`,
  },
} satisfies typeof en;
