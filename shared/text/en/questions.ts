/** What is asked before a loss. */
import { isolate } from "../../format.ts";
import { format } from "./format.ts";

/** What goes with someone who leaves. By name, since a screen can be several people's. */
const stakes = {
  device: (names: readonly string[]) => `Everybody on this device leaves: ${format.names(names)}.`,
  host: (name: string) => `${isolate(name)} stops being the host, and somebody else takes over.`,
  locked: "The party is locked, so there is no way back in until the host unlocks it.",
  unlocked: "The locked party opens again, and whoever joins next becomes its host.",
  owes: (name: string, amount: string) => `${isolate(name)} still owes ${amount} for snacks.`,
  stands: (payees: readonly string[]) =>
    `It stays on the bill, to be paid to ${format.names(payees)}.`,
  isOwed: (name: string, amount: string) => `${isolate(name)} is still owed ${amount} for snacks.`,
  seat: (name: string) => `${isolate(name)} loses their seat in the game that is under way.`,
  knockOut: (name: string) =>
    `${isolate(name)} drops out of the knock-out for good, and their opponent gets a walkover.`,
  bracket: "The knock-out ends with no champion, and its bracket is lost.",
};

export const questions = {
  stakes,
  leave: { title: "Leave this party?", yes: "Leave" },
  remove: {
    title: (name: string) => `Remove ${isolate(name)} from the party?`,
    open: "They can join again with the code, unless you lock the party or change it.",
    locked: "The party is locked, so they cannot join again.",
    lock: "Lock the party too",
    changeCode: "Change the code too",
    yes: "Remove",
  },
  handOver: {
    title: (name: string) => `Make ${isolate(name)} the host?`,
    online: (name: string) =>
      `You lose the party's settings, and only ${isolate(name)} can give them back.`,
    offline: (name: string) =>
      `${isolate(name)} is offline, so nobody can use the party's settings. You can take them back until ${isolate(name)} returns.`,
    yes: "Hand over",
  },
  dropOut: { title: (name: string) => `Take ${isolate(name)} out?`, yes: "Give a walkover" },
  callOff: { title: "Call off the knock-out?", yes: "End the knock-out" },
  switchGame: { title: (game: string) => `Switch to ${isolate(game)}?`, yes: "Switch game" },
  takeBackGame: {
    title: (game: string) => `Take back ${isolate(game)}?`,
    warning: "The game and its details leave the party. Points that were won in it stay.",
    yes: "Take it back",
  },
  reset: {
    title: "Reset the game?",
    warning: "Everything played or scored in this match is lost, and it starts over for everybody.",
    yes: "Start over",
  },
  end: {
    title: "End the match?",
    warning: "Everything played or scored in this match is lost. Nobody wins or gets points.",
    yes: "End it",
  },
  nobodyWon: {
    title: "Did nobody win?",
    warning: (names: readonly string[]) =>
      `You have ticked ${format.names(names)}. With no winner, nobody gets points for this game.`,
    yes: "No winner",
  },
  changeCode: {
    title: "Change the code?",
    warning: "The old code, link and QR code stop working for good. Everybody who is here stays.",
    yes: "Change it",
  },
  disconnect: {
    title: "Disconnect the TVs?",
    warning: "Every TV stops showing the party, until someone opens it there again with the code.",
    yes: "Disconnect",
  },
  clubKeeps: "Its club keeps the results.",
  delete: {
    title: "Delete the party?",
    warning: "Its members, chat, snacks and matches are deleted for everybody, and for good.",
    yes: "Delete for good",
  },
};
