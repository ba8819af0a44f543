export const connection = {
  connecting: "Connecting…",
  reconnecting: "Reconnecting…",
  replaced: "You are playing in another tab",
  replacedHint: "A seat can be in one tab at a time.",
  takeBack: "Play here instead",
  tryAgain: "Try again",
};
