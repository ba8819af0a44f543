import { counted } from "#kit/rules";

export default {
  awards: {
    alone: {
      name: "Party of One",
      line: (times: number) => `Stood alone against the room ${counted(times, "once", "times")}.`,
    },
    saidYes: {
      name: "Dream Customer",
      line: (offers: number) => `Said yes to ${counted(offers, "1 offer", "offers")}. No refunds.`,
    },
    saidNo: {
      name: "Just Browsing",
      line: (offers: number) =>
        `Turned down ${counted(offers, "1 offer", "offers")} of a lifetime.`,
    },
    united: {
      name: "The Peace Prize",
      line: (times: number) =>
        `Got everybody else to agree ${counted(times, "once", "times")}. Oops.`,
    },
    divided: {
      name: "Down the Middle",
      line: (times: number) => `Split the vote exactly in half ${counted(times, "once", "times")}.`,
    },
    guessed: {
      name: "Market Research",
      line: (times: number) => `Read the room right ${counted(times, "once", "times")}.`,
    },
  },
  moment: "The offer that split the room",
  works: {
    prize: (votes: number) => `The funniest, with ${counted(votes, "1 vote", "votes")}`,
    split: (buyers: number) => `Split the room: ${buyers} said yes`,
  },
};
