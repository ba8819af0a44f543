import { isolate } from "../format.ts";

/** Apart from the other sentences, because no browser needs them. */
export const en = {
  allowed: (answers: string) => `That is not one of the answers. Type ${answers}.`,
  needsBrowser: (title: string) =>
    `${title} needs a browser. Start the server with "game-night", and open the address that it prints.`,

  race: {
    names: ["One", "Two", "Three", "Four", "Five", "Six"],
    howMany: (min: number, max: number) => `How many players (${min} to ${max})?`,
    wrongCount: (min: number, max: number) => `Type a whole number from ${min} to ${max}.`,
    playRound: (round: number) => `Press Enter to play round ${round}.`,
    ranDry: (name: string) => `${name} has run dry.`,
    again: "Play again (Y for yes, anything else to exit)?",
    /** Besides Y. */
    yes: "y",
    goodbye: "Thanks for playing!",
  },

  blackjack: {
    houseRules: "House rules",
    you: "You",
    handNumber: (number: number) => `Hand ${number}`,
    newGame: { key: "n", label: "New game" },
    quit: { key: "q", label: "Quit" },
    bet: (min: number, max: number, last: number) =>
      `Your bet (${min} to ${max}, Enter for ${last})?`,
    broke: "You are out of chips.",
    leaving: (chips: string) => `You leave with ${chips}. Thanks for playing!`,
    player: "The player",
  },

  mower: {
    rounds: (min: number, max: number, usual: number) =>
      `How many rounds (${min} to ${max}, Enter for ${usual})?`,
    name: (number: number) => `Name of competitor ${number} (Enter when all are in)?`,
    brand: (name: string) => `Brand of ${isolate(name)}'s mower?`,
    menu: ["Enter Result", "Display Result", "View program credits", "Exit program"],
    choice: "Your choice?",
    time: (name: string, round: number, held: string) =>
      `Time for ${isolate(name)} in round ${round}${held && ` (Enter keeps ${held})`}?`,
    noTimes: "No times have been entered yet.",
    places: ["First", "Second", "Third"],
    authors: (authors: string) => `Authors: ${authors}`,
    version: (version: string) => `Version: ${version}`,
    released: (date: string) => `Release date: ${date}`,
    goodbye: "Thank you for using Game Night!",
  },
};
