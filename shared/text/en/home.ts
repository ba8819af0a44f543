import { isolate } from "../format.ts";

export const home = {
  tagline: "Party games for the sofa and the group chat. No accounts, just a code.",
  name: "Your name",
  age: "Your age",
  ageHint: "Only you see your age. It decides which games you can play.",
  theme: "Party theme",
  optional: "optional",
  code: "Party code",
  hostHeading: "Host a party",
  joinHeading: "Got a code?",
  create: "Create party",
  join: "Join",
  watch: "Watch",
  gamesHeading: "On the shelf",
  yourParties: "Your parties",
  seatAt: (name: string, code: string) => `Back to ${code} as ${isolate(name)}`,
  invited: "You are invited to",
  continueAs: (name: string) => `Continue as ${isolate(name)}`,
  someoneElse: "Or join as someone else",
  isThatYou: "They are offline. If that is you on another device, the host can give you the seat.",
  askForSeat: "Ask for that seat",
  cancel: "Cancel",
  goHome: "Go to the home page",
  lost: "There is nothing at this address.",
};

export const connection = {
  connecting: "Connecting…",
  reconnecting: "Reconnecting…",
  replaced: "You are playing in another tab",
  replacedHint: "A seat can be in one tab at a time.",
  takeBack: "Play here instead",
  tryAgain: "Try again",
};
