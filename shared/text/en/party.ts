import type { Reach, TunnelStatus } from "../../wire/protocol.ts";
import { isolate } from "../../format.ts";
import { format, ordinal } from "./format.ts";

export const lobby = {
  evening: {
    offer: "Make an evening of it",
    hint: "Everybody votes on the games, and the finale crowns a champion.",
    on: "Vote for the next game",
    over: "See the champion",
  },
  tabs: { party: "Party", games: "Games", snacks: "Snacks", chat: "Chat", scores: "Scores" },
  news: (count: number) => `${count} new`,
  startClub: "Make this a club",
  upNext: "Up next",
  leavesOut: (people: number) => `${people} would watch`,
  votedOn: "The room votes on the games. Pause the evening to pick one, or to set its options.",
  code: "Party code",
  qrCode: "QR code of the invitation link",
  copyLink: "Copy link",
  copyDetails: "Copy details",
  copied: "Copied!",
  copyFailed: "Copying is blocked here. Select this and copy it yourself:",
  reach: {
    anywhere: "Friends scan the code, or open the link.",
    network: "The link and the QR code work only on this network.",
    device: "The link and the QR code work only on this computer.",
  } satisfies Record<Reach, string>,
  /** The flag follows. */
  toShare: "For friends elsewhere, the host starts Game Night with",
  tunnel: {
    starting: "The link for friends elsewhere is starting…",
    down: "The link for friends elsewhere has dropped, and is being restarted…",
    moved: "The link is new. Send it to friends elsewhere.",
    missing: "No link for friends elsewhere: the host's terminal says what to install.",
  } satisfies Record<Exclude<TunnelStatus, "up">, string>,
  showCode: "Show the code",
  hideAgain: "Hide it again",
  tvAsksForCode: (address: string) => `On the TV, open ${address} and type the code.`,
  hasLeft: "(has left)",
  leave: "Leave party",
  cancel: "Cancel",
  undo: "Undo",
  dismiss: "Dismiss",

  players: "Players",
  audience: "Audience",
  seatsTaken: (taken: number, seats: number) => `${taken} of ${seats}`,
  noPlayers: "Nobody has a seat yet. Share the code, or add a bot.",
  host: "Host",
  bot: "Bot",
  actingHost: "Acting host",
  muted: "Muted",
  you: "You",
  yourAge: (age: number) => `You, ${age}`,
  offline: "Offline",
  playNext: "Play next",
  placeInLine: (place: number) => `${ordinal(place)} in line`,
  addLocal: "Add a player on this device",
  addLocalHint: "Share this screen. The controls follow whose turn it is.",
  add: "Add player",
  more: (name: string) => `More for ${isolate(name)}`,
  addBot: "Add bot",
  changeFace: "Change my face",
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
  wish: "Wish for it",
  costLater: "later",
  setDate: "Set a date",
  changeDate: "Change the date",
  noSnacks: "The table is bare. What are you bringing?",
  providedBy: (name: string) => `provided by ${isolate(name)}`,
  takeBack: (snack: string) => `Take back ${isolate(snack)}`,
  takenBack: (snack: string) => `Took back ${isolate(snack)}.`,
  total: "Total",
  recommended: (snacks: number) => `A total of ${snacks} snack(s) are recommended for the game.`,
  snackRoom: (room: number) => `There is room for ${room}.`,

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

export const modes = {
  classic: "Classic",
  title: (game: string, mode: string) => `${game}: ${mode}`,
  forTheRoom: (names: readonly string[]) => `Party mode: ${format.either(names)}`,
  seatEverybody: (mode: string) => `Seat everybody: switch to ${mode}`,
  seatMore: (mode: string) => `Seat more people: switch to ${mode}`,
  team: (number: number) => `Team ${number}`,
  shuffle: "Shuffle the teams",
  draw: "It's a draw!",
  extraTime: "Extra time",
  extraTimeHint: "Longer to answer for everybody: for children, or a stream that lags.",
  timeFactor: (factor: number) => (factor === 1 ? "None" : `+${format.percent(factor - 1, 0)}`),
};

export const hosting = {
  settings: "Party settings",
  lock: "Lock the party",
  lockHint: "Nobody new can join.",
  locked: "Locked: nobody new can join.",
  changeCode: "Change the code",
  delete: "Delete the party",
  swapIn: "Swap in",
  swapOut: "Swap out",
  mute: "Muted in the chat",
  resetFace: "Wipe off the drawn face",
  handOver: "Make host",
  takeBack: "Take back the host role",
  endedBy: (name: string) => `${isolate(name)} ended the match.`,
  resetBy: (name: string) => `${isolate(name)} reset the game.`,
  remove: "Remove from the party",
  claim: (name: string) => `Someone asks to play as ${isolate(name)} from another device.`,
  approve: "Approve",
  decline: "Decline",
};

export const tableTop = {
  bring: "Bring a table-top game",
  bringHint: "Played at the table. The party keeps the seats, the clock and the score.",
  title: "Title",
  minAge: "Minimum age",
  minutes: "Duration (minutes)",
  minPlayers: "Minimum players",
  maxPlayers: "Maximum players",
  rating: "Rating (%)",
  add: "Add game",
  optional: "Optional",
  editInKnockOut: "A knock-out is on. Anybody below a new minimum age drops out of it.",
  edit: (title: string) => `Edit ${isolate(title)}`,
  takeBack: "Take the game back",
  save: "Save",
  clock: "Time played",
  usually: (minutes: number) => `It usually takes ${minutes} min.`,
  whoWon: "Who won?",
  nameWinner: "Name the winner",
  nobodyWon: "Nobody won",
  correct: "Correct the result",
  whoWonGame: (title: string) => `Who won ${isolate(title)}?`,
  hostNames: (host: string) => `${isolate(host)} names the winner when it is over.`,
};

export const knockOut = {
  heading: "Knock-out",
  offer: "More than two want to play. Short matches can settle it, while the rest watch.",
  start: "Hold a knock-out",
  end: "Call it off",
  close: "Clear the bracket",
  next: "Next match",
  /** `bouts` is how many the round has. */
  round: (bouts: number) =>
    ({ 1: "Final", 2: "Semi-finals", 4: "Quarter-finals" })[bouts] ?? `Round of ${bouts * 2}`,
  bye: "Bye",
  toCome: "To be decided",
  through: "goes through",
  champion: (name: string) => `${isolate(name)} wins the knock-out!`,
};

export const bill = {
  sharing: "Sharing snacks",
  currency: "Currency",
};

export const scores = {
  heading: "Scoreboard",
  none: "No scores yet. The first game puts somebody on top.",
  rule: "3 points for a win, 2 for second and 1 for third, but only for beating somebody. A knock-out scores once, by final standing.",
  points: (points: number) => `${points} ${points === 1 ? "point" : "points"}`,
  champions: (names: readonly string[]) =>
    `${names.length === 1 ? "Champion" : "Champions"} of the night: ${format.names(names)}`,
  played: "Games played",
  recap: "See the recap",
  endedEarly: "Ended early",
};

export const details = {
  theme: (theme: string) => `Theme: ${isolate(theme)}`,
  boardGame: (title: string) => `Board game: ${isolate(title)}`,
  players: "Players:",
  snacks: "Snacks:",
  snack: (snack: string, provider: string) => `${isolate(snack)} ${lobby.providedBy(provider)}`,
  noWinnerYet: "No winner yet!",
};
