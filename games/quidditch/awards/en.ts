import { counted, formatFor } from "#kit/rules";

const format = formatFor("en-GB");

export default {
  awards: {
    hit: {
      name: "Bludger Magnet",
      line: (hits: number) => `Stopped ${counted(hits, "1 bludger", "bludgers")}, the hard way.`,
    },
    hitEarly: {
      name: "Warm Welcome",
      line: (seconds: number) =>
        `Met a bludger ${format.number(seconds, 1)} seconds after take-off.`,
    },
    quickCatch: {
      name: "Blink and Miss It",
      line: (seconds: number) => `Caught a snitch in ${format.number(seconds, 1)} seconds.`,
    },
    slowCatch: {
      name: "The Long Courtship",
      line: (seconds: number) => `Wore a snitch down over ${format.number(seconds, 1)} seconds.`,
    },
    bruisedCatch: {
      name: "Only a Scratch",
      line: (catches: number) =>
        `Took a bludger, and still caught ${counted(catches, "1 snitch", "snitches")}.`,
    },
    banked: {
      name: "Frequent Flyer",
      line: (points: number) =>
        `Banked ${counted(points, "1 point", "points")} just for flying about.`,
    },
  },
  moment: "The end of the longest chase",
  feats: {
    catch: {
      name: (level: string) => `Quickest catch on level ${level}`,
      figure: (seconds: number) => `${format.number(seconds, 2)} s`,
    },
  },
};
