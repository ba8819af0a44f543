import { counted } from "#kit/rules";

export default {
  awards: {
    ownGoals: {
      name: "Wrong Shirt",
      line: (hits: number) => `Hit their own seeker ${counted(hits, "once", "times")}.`,
    },
    betrayed: {
      name: "With Friends Like These",
      line: (hits: number) => `Took ${counted(hits, "1 bludger", "bludgers")} from their own side.`,
    },
    struck: {
      name: "Fan Mail",
      line: (hits: number) =>
        `Received ${counted(hits, "1 bludger", "bludgers")} from the other side.`,
    },
    strikes: {
      name: "Special Delivery",
      line: (hits: number) =>
        `${counted(hits, "1 bludger", "bludgers")} delivered to the right address.`,
    },
    hit: {
      name: "Self-Service",
      line: (hits: number) =>
        `Found ${counted(hits, "1 bludger", "bludgers")} with no help from a beater.`,
    },
    catches: {
      name: "Sticky Gloves",
      line: (catches: number) => `Pocketed ${counted(catches, "1 snitch", "snitches")} under fire.`,
    },
  },
  moment: "The last catch",
  feats: {
    haul: {
      name: (level: string) => `Most snitches on level ${level}`,
      figure: (catches: number) => counted(catches, "1 snitch", "snitches"),
    },
  },
};
