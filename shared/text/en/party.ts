import type { Reach } from "../../wire/protocol.ts";
import { isolate } from "../format.ts";
import { format } from "./format.ts";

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

export const lobby = {
  code: "Party code",
  qrCode: "QR code of the invitation link",
  copyLink: "Copy link",
  copied: "Copied!",
  copyFailed: "Copying is blocked here. Select this and copy it yourself:",
  reach: {
    anywhere: "Friends scan the code, or open the link.",
    network: "The link and the QR code work only on this network.",
    device: "The link and the QR code work only on this computer.",
  } satisfies Record<Reach, string>,
  leave: "Leave party",
  confirmLeave: "Leave this party?",
  confirmLeaveHint:
    "You give up your seat in this game. You can join again with the code, and watch.",
  stay: "Stay",
  go: "Leave",

  players: "Players",
  audience: "Audience",
  seatsTaken: (taken: number, seats: number) => `${taken} of ${seats}`,
  noPlayers: "Nobody has a seat yet. Share the code, or add a bot.",
  noAudience: "Nobody is watching yet.",
  host: "Host",
  bot: "Bot",
  you: "You",
  yourAge: (age: number) => `You, ${age}`,
  offline: "Offline",
  playNext: "Play next",
  addBot: "Add bot",
  remove: (name: string) => `Remove ${isolate(name)}`,

  game: "Game",
  owner: (name: string) => `Owner: ${isolate(name)}`,
  minAge: (age: number) => `Age ${age}+`,
  minutes: (minutes: number) => `${minutes} min`,
  playerRange: (min: number, max: number) =>
    min === max ? `${min} player${min === 1 ? "" : "s"}` : `${min}–${max} players`,
  rating: (rating: number) => `Rated ${format.percent(rating / 100, 1)}`,
  options: "Options",
  turnTimer: "Turn timer",
  turnSeconds: (seconds: number) => (seconds === 0 ? "Off" : `${seconds} seconds`),
  start: "Start game",
  play: "Play!",
  hostStarts: (host: string) => `Waiting for ${isolate(host)} to start the game.`,
  underWay: (title: string) => `${isolate(title)} is under way.`,
  goToMatch: "Go to the match",

  snacks: "Snacks",
  snack: "Snack",
  cost: "Cost",
  addSnack: "Add snack",
  noSnacks: "The table is bare. What are you bringing?",
  providedBy: (name: string) => `provided by ${isolate(name)}`,
  takeBack: (snack: string) => `Take back ${isolate(snack)}`,
  total: "Total",
  recommended: (snacks: number) => `A total of ${snacks} snack(s) are recommended for the game.`,

  chat: "Chat",
  message: "Message",
  send: "Send",
  noChat: "Say hello!",
  unread: (lines: number) => `Chat, ${lines} unread`,

  winners: (names: readonly string[]) => {
    if (names.length === 0) return "Nobody won!";
    return `The ${names.length === 1 ? "winner is" : "winners are"} ${format.names(names)}!`;
  },
};
