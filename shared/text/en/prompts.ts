import { isolate } from "../../format.ts";
import type { RefusalSentences } from "../../kit/sentences.ts";
import type { PackFault } from "../../party/prompts.ts";
import { format } from "./format.ts";

const some = (count: number): string =>
  count === 1 ? "1 prompt" : `${format.number(count)} prompts`;

const faults: RefusalSentences<Exclude<PackFault, { code: "pack-line" }>> = {
  "pack-too-large": ({ megabytes }) =>
    `A pack can be at most ${megabytes} MB. This file is larger.`,
  "pack-too-long": ({ count, limit }) =>
    `This file has ${some(count)}, and a pack can have at most ${format.number(limit)}.`,
  "pack-unreadable": () => "The file could not be opened. Choose it again.",
  "pack-not-text": () =>
    "This file is not UTF-8 text. Save it as “CSV UTF-8”, or as text in UTF-8.",
  "pack-empty": () => "This file has no prompts in it.",
  "pack-quotes": ({ line }) =>
    `Line ${line} has a quotation mark that is not closed on that line, or is out of place. Nothing was added.`,
  "pack-columns": ({ line }) =>
    `Line ${line} has a column without a heading, so nothing was added. Give each column one, with “Prompt” above the prompts. If it is all one prompt, put it in quotation marks.`,
};

/** For the lobby's panel of a party's own prompts. */
export const prompts = {
  heading: (game: string) => `Our own prompts for ${game}`,
  count: (count: number) => (count === 0 ? "None yet." : `The party has ${some(count)}.`),
  unseen: "Yours stay a surprise until they are dealt.",
  add: "Add a prompt",
  addButton: "Add",
  example: (prompt: string) => `Such as: ${prompt}`,
  mine: (count: number) => `Your prompts (${count})`,
  load: "Load a pack",
  save: "Save the pack",
  packHint:
    "A pack is a text or CSV file with one prompt a line. The saved file shows you everybody’s prompts.",
  /** The header of a saved pack. */
  column: "Prompt",
  added: (count: number) => `Added ${some(count)}.`,
  repeated: (count: number) =>
    `${format.number(count)} ${count === 1 ? "was" : "were"} here already.`,
  leftOut: (titles: readonly string[]) =>
    `Left out as a title: ${titles.map((title) => `“${isolate(title)}”`).join(", ")}.`,
  first: (prompt: string) => `The file’s first prompt is “${isolate(prompt)}”.`,
  remove: "Remove loaded prompts",
  removeQuestion: (count: number) => ({
    title: "Remove what packs have brought?",
    warning: `${some(count)} will go. Those that people typed here stay.`,
    yes: "Remove",
  }),
  onLine: (line: number, cause: string) => `Line ${line}: ${cause} Nothing was added.`,
  faults,
};
