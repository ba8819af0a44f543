import { formatFor, isolate } from "../../format.ts";

const format = formatFor("en-GB");

export const ghost = {
  title: "Ghost",
  question: "Race a ghost",
  hint: "It waits at the line, and sets off as you begin your last lap. You drive straight through it.",
  choices: { records: "The club's best", own: "My best", none: "No ghost" },
  time: (seconds: number) => `${format.number(seconds, 2)}\u00a0s`,
  racing: (name: string, time: string) => `${time} · ${isolate(name)}`,
  noneYet: "None here yet",
  setOne: "Set a time to beat",
  unavailable: "Ghost unavailable",
  won: (time: string) => `You beat the ghost by ${time}!`,
  lost: (time: string) => `The ghost was ${time} quicker.`,
  level: "Neck and neck with the ghost!",
};
