import { isolate } from "../format.ts";
import { format } from "./format.ts";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: "st",
  two: "nd",
  few: "rd",
};

export const match = {
  loading: "Setting up the table…",
  noBoard: "The board could not be drawn here. The table and the game log still show every move.",
  log: "Game log",
  emptyLog: "Every move will be told here.",
  watchLink: "Watch link",
  watchers: (count: number) => `${format.number(count)} watching`,
  menu: "Menu",
  close: "Close",
  mute: "Mute sound",
  howToPlay: "How to play",
  gotIt: "Got it",

  yourTurn: "Your turn!",
  turnOf: (name: string) => `Your turn, ${isolate(name)}!`,
  underWay: "Here we go…",
  waitingFor: (names: readonly string[]) => `Waiting for ${format.names(names)}`,
  moving: (name: string) => `${isolate(name)} is on the move`,
  paused: "Paused until a player is back",
  secondsLeft: (seconds: number) => `${seconds} s`,
  spectating: "You are watching",
  token: "Token",
  name: "Name",
  standIn: "Bot sitting in",

  end: "End match",
  reset: "Reset game",
  result: "Result",
  abandoned: "The match was ended early",
  noWinner: "It has no winner.",
  place: (place: number) => `${place}${ORDINAL_ENDINGS[ORDINALS.select(place)] ?? "th"}`,
  playAgain: "Play again",
  hostPlaysAgain: (host: string) => `${isolate(host)} can start another.`,
  backToParty: "Back to party",
  hostYourOwn: "Host your own party",
};
