import type { CheckName } from "../../match/verify.ts";

export const replay = {
  heading: "Replay",
  watch: "Watch the replay",
  awards: "Awards",
  bestMoment: "Best moment",
  finalBoard: "Final board",
  play: "Play",
  pause: "Pause",
  back: "Step back",
  forward: "Step forward",
  speed: "Speed",
  times: (speed: number) => `${speed}×`,
  position: "Position",
  moveOf: (move: number, moves: number) => `Move ${move} of ${moves}`,
  download: "Download the record",
  next: "Go to the match that followed",
};

type Verdicts = Record<"passed" | "failed", string> & { unchecked?: string };

export const fairness = {
  awaited: "The record has not come yet. Still trying…",
  checking: "Checking that it was fair…",
  passed: "Fairness check passed",
  failed: "Fairness check failed",
  checks: {
    commitment: {
      passed: "The server's secret matches its hash in the record.",
      failed: "The server's secret does not match its hash in the record.",
    },
    witnessed: {
      passed: "That is the hash that this browser saw before the end.",
      failed: "This browser saw another hash before the end.",
      unchecked: "Not checked: this browser did not see the hash before the end.",
    },
    contribution: {
      passed: "This browser's own randomness went into the seed.",
      failed: "This browser's own randomness was left out, or changed.",
      unchecked: "Not checked: this browser added no randomness.",
    },
    seed: {
      passed: "The seed follows from the secret and the players' randomness.",
      failed: "The seed does not follow from the secret and the players' randomness.",
    },
    log: {
      passed: "Every action in the log is legal.",
      failed: "The log holds an illegal action.",
    },
    result: {
      passed: "The log produces the recorded result.",
      failed: "The log does not produce the recorded result.",
      unchecked: "Not checked: the result, since the log does not replay.",
    },
  } satisfies Record<CheckName, Verdicts> as Record<CheckName, Verdicts>,
  /** For a check that is made from the record alone. */
  unwitnessed:
    "Not checked: whether that hash was shown at the start, or the randomness came from the players.",
  neverChecked: [
    "Not checked: the players' names, who made each move, or when it was played.",
    "Not checked: whether the options, tuning and courses are the usual ones.",
    "Not checked: whether the server, which knew the seed, told anyone.",
  ],
};
