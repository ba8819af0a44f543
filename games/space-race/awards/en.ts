import { counted } from "#kit/rules";

export default {
  awards: {
    fell: {
      name: "Gravity's Favourite",
      line: (squares: number) => `Gave ${squares} squares to the black holes.`,
    },
    jumped: {
      name: "The Shortcut",
      line: (squares: number) => `Let the wormholes fly ${squares} of the squares.`,
    },
    ranDry: {
      name: "Running on Hope",
      line: (square: number) => `Parked on square ${square}. The tank insisted.`,
    },
    rolledLow: {
      name: "The Scenic Route",
      line: (rolls: number) => `${counted(rolls, "1 roll", "rolls")} of four or less. Lovely view.`,
    },
    rolledHigh: {
      name: "Hot Dice",
      line: (rolls: number) =>
        `${counted(rolls, "1 roll", "rolls")} of ten or more. All skill, surely.`,
    },
    doubles: {
      name: "Seeing Double",
      line: (rolls: number) =>
        `${counted(rolls, "1 double", "doubles")}, in a game with no prize for them.`,
    },
  },
  moment: "The longest trip through a hole",
  feats: {
    turns: {
      name: () => "Fewest turns to the Finish",
      figure: (turns: number) => `${turns} turns`,
    },
  },
};
