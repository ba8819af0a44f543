import { isolate } from "#kit/rules";

export const en = {
  title: "Mower Championship",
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
};
