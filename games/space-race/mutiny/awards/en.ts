import { counted } from "#kit/rules";

export default {
  awards: {
    pushed: {
      name: "Mind the Gap",
      line: (holes: number) => `Was shown into ${counted(holes, "1 black hole", "black holes")}.`,
    },
    pusher: {
      name: "After You",
      line: (holes: number) => `Held the door to ${counted(holes, "1 black hole", "black holes")}.`,
    },
    helper: {
      name: "Accidental Kindness",
      line: (times: number) => `Shot a rival into a wormhole, ${counted(times, "once", "times")}.`,
    },
    denied: {
      name: "So Near",
      line: (times: number) => `Knocked back from the Finish ${counted(times, "once", "times")}.`,
    },
    target: {
      name: "Centre of Attention",
      line: (shots: number) =>
        `Drew ${counted(shots, "1 shot", "shots")}. That is what popular means.`,
    },
    sixes: {
      name: "Worth It",
      line: (shots: number) =>
        `Fired ${counted(shots, "1 perfectly good six", "perfectly good sixes")} at somebody.`,
    },
    ones: {
      name: "The Peashooter",
      line: (shots: number) =>
        `Fired ${counted(shots, "a one", "ones")}. The galaxy barely noticed.`,
    },
  },
  moment: "The rocket that was shot furthest",
  feats: {
    rounds: {
      name: () => "Quickest run home under fire",
      figure: (rounds: number) => `${rounds} rounds`,
    },
  },
};
