import { counted } from "#kit/rules";

export default {
  awards: {
    fooled: {
      name: "In Good Faith",
      line: (labels: number) => `Signed for ${counted(labels, "1 false label", "false labels")}.`,
    },
    unclaimed: {
      name: "Ahead of Its Time",
      line: (drawings: number) =>
        `${counted(drawings, "1 drawing", "drawings")} that nobody could claim.`,
    },
    forged: {
      name: "Forged Papers",
      line: (times: number) =>
        `Their false labels were believed ${counted(times, "once", "times")}.`,
    },
    foundAlone: {
      name: "The Only Witness",
      line: (times: number) => `Saw what nobody else could, ${counted(times, "once", "times")}.`,
    },
    found: {
      name: "Station Detective",
      line: (labels: number) => `Tracked down ${counted(labels, "1 true label", "true labels")}.`,
    },
    recognised: {
      name: "A Good Likeness",
      line: (times: number) => `Their drawings were recognised ${counted(times, "once", "times")}.`,
    },
  },
  moment: "The label that fooled the most",
  works: {
    prize: (votes: number) => `The funniest, with ${counted(votes, "1 vote", "votes")}`,
    lie: (fooled: number) => `This label fooled ${fooled}`,
    likeness: (finders: number) => `Recognised by ${finders}`,
  },
};
