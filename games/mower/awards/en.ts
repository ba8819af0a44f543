import { counted, formatFor } from "#kit/rules";
import text from "../text/en.ts";

const format = formatFor("en-GB");
const circuits: Record<string, string> = text.circuits;

export default {
  awards: {
    bumps: {
      name: "The Landscaper",
      line: (bumps: number) => `Rearranged the garden with ${counted(bumps, "1 bump", "bumps")}.`,
    },
    timedOut: {
      name: "Still Out There",
      line: (rounds: number) =>
        `Kept mowing past closing time in ${counted(rounds, "1 round", "rounds")}.`,
    },
    pipped: {
      name: "By a Blade",
      line: (ms: number) => `Beaten to the line by ${format.number(ms / 1000, 3)} seconds.`,
    },
    fastest: {
      name: "Late for Tea",
      line: (ms: number) => `One round in ${format.raceTime(ms)}. The grass never knew.`,
    },
    slowest: {
      name: "The Thorough Job",
      line: (ms: number) => `Gave one round a full ${format.raceTime(ms)}.`,
    },
  },
  moment: "The closest finish",
  feats: {
    lap: {
      name: (circuit: string) => `Fastest lap: ${circuits[circuit] ?? circuit}`,
      figure: (ms: number) => `${format.number(ms / 1000, 2)} s`,
    },
  },
};
