import { counted } from "#kit/rules";
import classic from "../../awards/sv.ts";
import type en from "./en.ts";

const { bust, naturals, loss, win, pushes } = classic.awards;

export default {
  awards: {
    bust,
    naturals,
    loss,
    win,
    pushes,
    allIn: {
      name: "Ingen plan B",
      line: (times) => `Satsade rubbet ${counted(times, "en gång", "gånger")}.`,
    },
    deposed: {
      name: "Krona till låns",
      line: (times) =>
        `Ledde, och lämnade tillbaka ledningen ${counted(times, "en gång", "gånger")}.`,
    },
    toppedUp: {
      name: "Stamkunden",
      line: (times) => `Fick påfyllning av banken ${counted(times, "en gång", "gånger")}.`,
    },
  },
  moment: "Matchens största kast",
  feats: {
    win: {
      name: (rounds) =>
        `Största vinst i en match på ${counted(Number(rounds), "1 runda", "rundor")}`,
      figure: classic.feats.win.figure,
    },
  },
} satisfies typeof en;
