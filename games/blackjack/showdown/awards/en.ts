import { counted } from "#kit/rules";
import classic from "../../awards/en.ts";

const { bust, naturals, loss, win, pushes } = classic.awards;

export default {
  awards: {
    bust,
    naturals,
    loss,
    win,
    pushes,
    allIn: {
      name: "No Plan B",
      line: (times: number) => `Went all in ${counted(times, "once", "times")}.`,
    },
    deposed: {
      name: "The Borrowed Crown",
      line: (times: number) =>
        `Had the lead, and handed it back ${counted(times, "once", "times")}.`,
    },
    toppedUp: {
      name: "Valued Customer",
      line: (times: number) => `Topped up by the house ${counted(times, "once", "times")}.`,
    },
  },
  moment: "The biggest swing of the match",
  feats: {
    win: {
      name: (rounds: string) =>
        `Biggest payout in a match of ${counted(Number(rounds), "1 round", "rounds")}`,
      figure: classic.feats.win.figure,
    },
  },
};
