import { isolate } from "../../format.ts";
import { format } from "./format.ts";

export const evening = {
  game: (number: number) => `Vote for game ${number}`,
  finale: "Vote for the finale",
  double: "It counts double!",
  left: (minutes: number) => `About ${minutes} min to go`,
  underWay: "The evening is on",
  paused: "The evening is paused",
  pausedHint: "Games that start now do not count towards it.",
  onlyChoice:
    "No other game suits everybody. For more, pause the evening and lower the age on a game’s card.",
  voteOf: (name: string) => `${isolate(name)}, it is your vote.`,
  onPhones: "Vote on your phones.",
  votes: (count: number) => (count === 1 ? "1 vote" : `${count} votes`),
  waitingFor: (names: string[]) =>
    names.length > 3 ? `${names.length} have yet to vote.` : `Waiting for ${format.names(names)}.`,
  startsIn: (seconds: number) => `Starts in ${seconds} s`,
  standings: "Standings",
  gained: (points: number) => `+${points}`,
  champions: (names: string[]) =>
    `${format.names(names)} ${names.length === 1 ? "is the champion" : "are the champions"}!`,
  noChampion: "The evening beat everybody!",
  pause: "Pause the evening",
  resume: "Resume the evening",
  end: "End the evening",
  endQuestion: {
    title: "End the evening now?",
    warning: "There will be no finale. Whoever leads is the champion.",
    yes: "End it",
  },
  close: "Back to the games",
};
