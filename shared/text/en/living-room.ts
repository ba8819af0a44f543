import type { Reaction } from "../../match/reactions.ts";

export const tv = {
  open: "Open a party on this TV",
  show: "Show it on a TV",
  showHint: (address: string) => `On the TV, open ${address}`,
  joinAt: "Join on your phone at",
  withCode: "with the code",
  codeHidden: "Ask the host for the code.",
  firstIsHost: "The first to join becomes the host.",
  upNext: "Up next",
  pressForSound: "Press any key for sound",
  hideCode: "Hide the code",
  hideCodeHint:
    "For streaming. Every screen hides the code, the link and the QR code until someone asks to see them.",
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
  onNow: "On now",
  watch: (title: string, players: number) =>
    `Watch ${title}, ${players} ${players === 1 ? "player" : "players"}`,
};
