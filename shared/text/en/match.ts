import type { OptionSentences } from "../../kit/sentences.ts";
import { isolate } from "../../format.ts";
import { format, ordinal } from "./format.ts";

/** For the options that several games have. */
export const gameOptions: Record<string, OptionSentences> = {
  bots: {
    label: "Bots",
    choices: { easy: "Easy", medium: "Medium", hard: "Hard" },
  },
};

export const live = {
  boost: "Boost",
  stick: "Steering",
  ping: (ms: number) => `${ms} ms`,
  botTakesOver: (seconds: number) => `A bot takes over in ${seconds} s.`,
  notReady: "Not ready",
  getReady: "Get ready",
  keys: {
    any: "Arrows or WASD",
    wasd: "WASD",
    arrows: "Arrows",
    ijkl: "IJKL",
    tfgh: "TFGH",
    numpad: "Number pad",
  },
  boostKeys: { any: "Space", wasd: "Space", arrows: "Enter", ijkl: "U", tfgh: "R", numpad: "0" },
  toBoost: (key: string) => `${key} to boost`,
  steerNow: (names: readonly string[]) => `${format.names(names)}, you steer now!`,
  choices: "Controls",
  howToSteer: "How do you steer?",
  twoButtons: "Two buttons",
  twoButtonsHint: "It drives by itself, and you only turn. Hold both to back up.",
  turn: { left: "Turn left", right: "Turn right" },
  toTurn: "to turn, both to back up",
  assist: "Steering assist",
  assistHint: "Nudges you clear of trouble while you steer. Everybody sees it by your name.",
  assisted: "Assist",
  sight: "Aim",
  readiness: "Ready to tap",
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
  thinking: (count: number) => `${count} are still thinking`,
  lookAway: (name: string) => `Only for ${isolate(name)}. Everybody else, look away!`,
  liftCover: (name: string) => `I am ${isolate(name)}`,
  covered: "Your secrets are covered.",
  askOf: (name: string, question: string) => `${isolate(name)}: ${question}`,
  moving: (name: string) => `${isolate(name)} is on the move`,
  paused: {
    absence: "Paused until a player is back",
    demo: "The TV is showing how to play",
    host: "Paused by the host",
    store: "Paused: the server cannot save just now",
  },
  secondsLeft: (seconds: number) => `${seconds} s`,
  spectating: "You are watching",
  token: "Token",
  name: "Name",
  standIn: "Bot sitting in",
  missedTurns: "A bot is sitting in for you.",
  playedForYou: "Played for you",
  comeBack: (name: string) => `${isolate(name)} is back`,

  pause: "Pause",
  resume: "Resume",
  end: "End match",
  reset: "Reset game",
  result: "Result",
  abandoned: "The match was ended early",
  noWinner: "It has no winner.",
  place: ordinal,
  playAgain: "Play again",
  hostPlaysAgain: (host: string) => `${isolate(host)} can start another.`,
  backToParty: "Back to party",
  hostYourOwn: "Host your own party",
};
