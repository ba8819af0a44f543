export const connection = {
  connecting: "Connecting…",
  reconnecting: "Reconnecting…",
  replaced: "You are playing in another tab",
  replacedHint: "A seat can be in one tab at a time.",
  takeBack: "Play here instead",
  tryAgain: "Try again",
  socketsBlocked:
    "The server answers, but the live connection does not get through. Try turning off iCloud Private Relay, a VPN or a proxy, or use another network.",
  mayHaveMoved: "If this lasts, ask the host for a new link, and give the same name there.",
  pageFault:
    "This page has run into a fault of its own. Reload it, and if that does not help, try a newer browser.",
};
