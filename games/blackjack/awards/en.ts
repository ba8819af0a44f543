import { counted, formatFor } from "#kit/rules";

const format = formatFor("en-GB");

export default {
  awards: {
    bust: {
      name: "Just One More",
      line: (hands: number) =>
        `Went bust on ${counted(hands, "1 hand", "hands")}. It looked so promising.`,
    },
    naturals: {
      name: "Born Lucky",
      line: (hands: number) =>
        `${counted(hands, "1 blackjack", "blackjacks")}, without lifting a finger.`,
    },
    loss: {
      name: "Friend of the House",
      line: (chips: number) => `Donated ${format.number(chips)} chips in one go.`,
    },
    win: {
      name: "The Heist",
      line: (chips: number) => `Took ${format.number(chips)} chips off the dealer in one go.`,
    },
    pushes: {
      name: "The Diplomat",
      line: (hands: number) =>
        `Agreed to differ with the dealer on ${counted(hands, "1 hand", "hands")}.`,
    },
    doubles: {
      name: "Twice as Sure",
      line: (hands: number) =>
        `Doubled on ${counted(hands, "1 hand", "hands")}. What could go wrong?`,
    },
  },
  moment: "The hand that moved the most chips",
  feats: {
    win: {
      name: () => "Biggest win on one hand",
      figure: (chips: number) => `${format.number(chips)} chips`,
    },
    run: { name: () => "Most hands won in a row", figure: (hands: number) => `${hands} hands` },
  },
};
