import { isolate } from "../../format.ts";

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
  backTo: (name: string, code: string) => `Back to ${isolate(code)} as ${isolate(name)}`,
  invited: "You are invited to",
  continueAs: (name: string) => `Continue as ${isolate(name)}`,
  someoneElse: "Or join as someone else",
  isThatYou: "They are offline. If that is you on another device, the host can give you the seat.",
  claim: "Ask for that seat",
  cancel: "Cancel",
  goHome: "Go to the home page",
  lost: "There is nothing at this address.",
};

/** People who come, go and come back. */
export const door = {
  claimOnHost: "That is the host's own seat",
  guestApproves:
    "Once the host has been away for a minute, the guest who has been there longest can give it to you.",
  wayOut:
    "Nobody else there? Open the party in the browser that you used before. Or join here under another name, and approve it yourself in a minute.",
  joinAsGuest: "Join under another name",
  isSamePerson: (name: string) =>
    `Is this the ${isolate(name)} who left earlier? If so, they get their points and what they brought.`,
  samePerson: "Same person",
  someoneNew: "Someone new",
  isAway: (name: string) =>
    `${isolate(name)} is offline, and there is no turn timer to play for them.`,
  letBotSitIn: "Let a bot sit in",
  keepWaiting: "Keep waiting",
};
