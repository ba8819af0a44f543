import { formatFor } from "#kit/rules";

const format = formatFor("en-GB");

export default {
  awards: {
    improved: {
      name: "Found the Throttle",
      line: (ms: number) => `Ended ${format.number(ms / 1000, 3)} seconds quicker than they began.`,
    },
    faded: {
      name: "Peaked Early",
      line: (ms: number) => `Ended ${format.number(ms / 1000, 3)} seconds slower than they began.`,
    },
    steady: {
      name: "Clockwork",
      line: (ms: number) =>
        `Every round within ${format.number(ms / 1000, 3)} seconds of the others.`,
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
};
