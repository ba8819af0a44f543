import type { Reaction } from "../../match/reactions.ts";
import { format } from "./format.ts";

export const tv = {
  open: "Open a party on this TV",
  show: "Show it on a TV",
  showHint: (address: string) => `On the TV, open ${address}`,
  upNext: "Up next",
  pressForSound: "Press any key for sound",
  hideCode: "Hide the code",
  hideCodeHint:
    "For streaming. Every screen hides the code, the link and the QR code until someone asks to see them.",
  readAloud: "Let the presenter speak",
  readAloudHint: "The TV reads her captions aloud.",
  disconnect: "Disconnect the TVs",
  disconnected: "This screen is no longer connected to the party.",
  controller: "Use as a controller",
  controllerHint: "A TV is showing the board. This screen then shows only your controls.",
  showBoard: "Show the board",
};

export const audience = {
  react: "React",
  reactions: {
    "👏": "Applause",
    "😂": "Laughter",
    "😮": "Wow",
    "🔥": "On fire",
    "❤️": "Love",
  } satisfies Record<Reaction, string>,
  hideReactions: "Hide reactions",
  list: "List the party publicly",
  listHint: "Anybody who opens this server can then watch its matches, but not join.",
  follow: "Let watch links follow the party",
  followHint:
    "Whoever has a watch link is led on to each new match. A listed party always allows it.",
  share: "Share",
  watchLive: "Watch the match that is on now",
  onNow: "On now",
  watch: (title: string, players: number) =>
    `Watch ${title}, ${players} ${players === 1 ? "player" : "players"}`,
};

export const predictions = {
  predict: "Predict the winner",
  question: "Who will win?",
  rule: "You get one call, and cannot change it.",
  yours: "Your call:",
  closed: "Predictions have closed.",
  /** `others` were right too, but are not named. */
  calledIt: (names: readonly string[], others: number) =>
    names.length === 0
      ? "Nobody saw that coming."
      : `${format.names(others > 0 ? [...names, `${others} more`] : names)} called it!`,
  prophets: "Best prophets",
  record: (right: number, made: number) => `${right} of ${made} right`,
};
