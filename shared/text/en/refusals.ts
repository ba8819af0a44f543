import { MAX_COST_IN_PENNIES, type TextField } from "../../limits.ts";
import type { Farewell, HostRefusal } from "../../refusal.ts";
import type { RefusalSentences } from "../../kit/sentences.ts";
import { connection } from "./connection.ts";
import { format } from "./format.ts";

const TEXT_FIELDS: Record<TextField, string> = {
  name: "a name",
  competitor: "a name",
  brand: "a brand",
  theme: "a theme",
  snack: "a snack",
  title: "a title",
  message: "a message",
  prompt: "a prompt",
  answer: "an answer",
};

/** A field that is not listed goes by its own name. */
const NUMBER_FIELDS = new Map([
  ["rounds", "number of rounds"],
  ["minAge", "minimum age"],
  ["minutes", "duration in minutes"],
  ["minPlayers", "minimum of players"],
  ["maxPlayers", "maximum of players"],
]);

function capitalise(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const FAREWELLS: Record<Farewell, string> = {
  left: "You have left this party.",
  removed: "You are no longer in this party. The host has removed you.",
  moved: "Your seat has been moved to another device.",
  declined: "The host declined your request for that seat.",
  lapsed: "Your request for that seat has lapsed: it is in use again, or no longer there.",
  deleted: "This party has been deleted.",
};

export const refusals: RefusalSentences<HostRefusal> = {
  "text-missing": ({ field }) => `Type ${TEXT_FIELDS[field]} first.`,
  "text-too-long": ({ field, limit }) =>
    `${capitalise(TEXT_FIELDS[field])} can have at most ${limit} characters.`,
  "text-too-dense": ({ limit }) =>
    `One character has more than ${limit} parts. Remove some of its accents or marks.`,
  "not-in-range": ({ field, min, max }) =>
    `The ${NUMBER_FIELDS.get(field) ?? field} must be a whole number from ${format.number(min)} to ${format.number(max)}.`,
  "not-in-steps": ({ field, min, max, step }) =>
    `The ${field} must be from ${format.number(min)} to ${format.number(max)}, in steps of ${step}.`,
  "not-a-choice": ({ field, choices }) => `The option ${field} must be ${format.either(choices)}.`,
  "cost-unreadable": () =>
    `The cost must be an amount from 0 to ${format.number(MAX_COST_IN_PENNIES / 100, 2)}, such as 4.50.`,
  "cost-ambiguous": ({ typed }) =>
    `${typed} is ambiguous. Type ${typed.replace(/\D/, "")} for the large amount, or use two decimals.`,
  "time-unreadable": () => "A time must be above zero and under a day, such as 83.5 or 1:23.5.",
  "code-unreadable": () => "A party code has five letters, such as BCDFG.",

  "no-such-party": () => "No party has that code. Check it with your host.",
  "party-full": ({ limit }) => `This party is full: it has room for ${limit} members.`,
  "too-young": () =>
    "The player does not meet the age requirements for the board game at this party.",
  "already-playing": () => "The player is already playing the game at this party.",
  "table-full": () => "The maximum number of players has been reached for the game at this party.",
  "too-few-players": ({ missing }) => `You need ${missing} more player(s)!`,
  "enough-snacks": () => "There are enough snacks!",
  "not-your-snack": () => "Only the one who brought a snack can take it back.",
  "date-too-far": () => "Choose a date and a time within a year from now.",
  "no-date": () => "The party has no date.",
  "name-taken": () => "Someone else has that name. Add an initial.",
  "bill-closed": () => "The bill is closed. The host can open it again.",
  "bill-changed": () => "The bill has just changed. Look again.",
  "not-a-member": ({ why }) => (why ? FAREWELLS[why] : "You are no longer in this party."),
  "host-only": () => "Only the host can do that.",
  "already-gone": () => "That has already gone.",
  "no-such-game": () => "This party has no such game.",
  "no-such-option": ({ key, known }) =>
    known.length === 0
      ? "This game has no options."
      : `This game has no option "${key}". Use ${format.either(known)}.`,
  "game-under-way": () => "A game is under way. That has to wait for the next one.",
  "damaged-party": () =>
    "The record of this party is damaged, so it cannot go on. Start a new party.",
  "party-locked": () => "The host has locked this party. Ask them to unlock it.",
  "enough-screens": ({ limit }) => `This party is already on ${limit} screens.`,
  muted: () => "The host has muted you.",
  "sitting-out": () => "The host has swapped you out for one game.",
  "no-knock-out": () => "A knock-out takes a game for two, and three or more who want to play it.",
  "knock-out-on": () => "A knock-out is on, and its bracket says who plays next.",
  "no-bots": () => "Bots cannot play this game.",
  "host-keeps-score": () => "The host keeps the score of this one, and everybody else follows it.",
  "not-seated": () => "That is for the players of this game to choose.",
  "no-seat-to-claim": () => "Nobody by that name is offline, so there is no seat to ask for.",
  "claim-pending": () => "Waiting for the host to give you the seat…",
  "no-teams": () => "This game is not played in teams.",

  "evening-on": () => "An evening is on, so the room votes on the games. Pause or end it first.",
  "not-in-club": () => "Only the club's members can do that, and the club may be gone.",
  "organiser-only": () => "Only the club's organiser can do that.",
  "already-a-club": () => "This party has a club already.",
  "hand-over-first": () => "Hand the club over to somebody else first.",
  "nothing-to-crown": () => "No game has been played this season.",
  "no-evening": () => "No evening is on.",
  "no-game-suits": () => "No game suits those who want to play. Wait for friends, or add a bot.",

  "nothing-to-predict": () => "This game has no rivals to choose between.",
  "not-in-the-match": () => "Choose somebody who is playing in this match.",
  "already-predicted": () => "You have made your prediction, and it stands.",
  "predictions-closed": () => "It is too late to predict this one. Be quick in the next!",

  "no-prompts": () => "This game has no prompts.",
  "enough-prompts": ({ limit }) =>
    `A party has room for ${format.number(limit)} prompts for each game.`,
  "enough-own-prompts": ({ limit }) => `You have added ${limit} prompts. Take one back first.`,

  "enough-games": ({ limit }) => `There is room for ${limit} table-top games. Take one back first.`,
  "game-already-here": () => "Somebody has already brought that game.",
  "min-above-max": () => "The minimum of players cannot be above the maximum.",
  "rating-invalid": () => "Rating percentage not valid.",
  "rating-zeroed": () => "Rating percentage not valid. Setting to 0.",
  "not-your-game": () => "Only a game's owner can change it.",
  "already-decided": ({ winners }) =>
    `The winner has already been decided! It was ${format.names(winners) || "nobody"}.`,
  "not-away": () => "That player is not away.",
  "not-the-latest": () => "Only the latest table-top game can be corrected, until another starts.",
  "did-not-play": () => "The player didn't even play the game so cannot win!",

  "no-such-match": () => "There is no match at this link. Ask for the link again.",
  "damaged-match": () => "The record of this match is damaged, so it cannot go on.",
  "game-fault": () => "This game has a fault. The party and its scores are safe.",
  "match-unavailable": () =>
    "This server lacks the rules that this match was played by. The match is kept as it is, and opens again when they are back.",
  "match-paused": () => "The host has paused the match.",
  "too-fast": () => "Slow down a little, and try again in a moment.",
  "watchers-only": () => "That is for those who watch.",
  "match-over": () => "That match is over.",
  "too-many-watchers": ({ limit }) =>
    `This match already has ${format.number(limit)} watchers. Try again in a while.`,
  "private-record": () =>
    "This match holds people's own words or drawings, so only the party's members can replay it.",
  filtered: () => "The host's word filter caught that. Try other words.",
  "members-only": () => "That is only for the party's members.",
  "vote-closed": () => "That vote has closed.",
  "only-watching": () => "You are watching this match, so you cannot play in it.",
  "not-your-turn": () => "It is not your turn.",
  "already-answered": () => "That move has already been made.",
  "illegal-action": () => "That move is not allowed now.",

  "bad-request": () => "The server did not understand that. Reload the page and try again.",
  "too-large": ({ limit }) => `That is too much to send: the limit is ${limit / 1024} KB.`,
  "join-only": () =>
    "From this address you can only join. Ask the host for a code, or to start with --share-create.",
  "too-many-parties": ({ limit }) =>
    `One address can create ${limit} parties a minute. Wait a little, and try again.`,
  "too-many-wrong-codes": ({ limit }) =>
    `${limit} wrong codes have come from this address. Wait a minute, and try again.`,
  "server-full": () => "The server is full. Try again in a while.",
  "damaged-store": () =>
    "The server's database is damaged. Ask whoever runs the server to restore it from a backup.",
  "not-saved": () => "The server could not save that, so nothing changed. Try again.",
  "server-fault": () => "Something went wrong on the server. Try again.",
  "page-fault": () => connection.pageFault,
  unreachable: () => "The server cannot be reached. Check your connection and try again.",
};
