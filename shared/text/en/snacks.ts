import { isolate } from "../../format.ts";
import { format } from "./format.ts";

const WHEN = new Intl.DateTimeFormat("en-GB", {
  weekday: "long",
  day: "numeric",
  month: "long",
  hour: "2-digit",
  minute: "2-digit",
});
const MONTH = new Intl.DateTimeFormat("en-GB", { month: "short" });

export const snacks = {
  date: "The date",
  dayAndTime: "Day and time",
  dateHint: "The invitation shows it, and asks who is coming.",
  noDate: "No date",
  save: "Save",
  when: (moment: number) => WHEN.format(moment),
  month: (moment: number) => MONTH.format(moment),
  calendar: "Add to calendar",
  whoAnswers: "Who is answering?",
  yes: "I'm coming",
  no: "Can't come",
  isComing: "Coming",
  seeYou: (name: string) => `See you there, ${isolate(name)}!`,
  missYou: (name: string) => `Another time, ${isolate(name)}.`,
  coming: (count: number) => `${count} coming`,
  joinEarly: "Join on the day, or now to plan the snacks.",
  answers: "Answers",
  membersCome: "Everybody who has joined counts as coming.",
  removeAnswer: (name: string) => `Remove the answer from ${isolate(name)}`,
  cancel: {
    title: "Not coming after all?",
    warning: (names: readonly string[]) =>
      `${format.names(names)} will leave the party, with no share of the snacks. What was promised without a price is taken back.`,
    yes: "Not coming",
  },

  wishes: "Wishes",
  wishedBy: (name: string) => `wished for by ${isolate(name)}`,
  claim: "I'll bring it",
  dropWish: (snack: string) => `Drop the wish for ${isolate(snack)}`,
  price: "Price",
  priceOf: (snack: string) => `The price of ${isolate(snack)}`,
  addPrice: "Add price",
  priceToCome: "price to come",
  unpriced: (count: number) =>
    `${count} ${count === 1 ? "snack has" : "snacks have"} no price yet.`,

  yourPart: "Your part of the bill",
  youOwe: "You owe",
  youAreOwed: "You are owed",
  square: "You are all square",
  owedBy: (names: readonly string[], more: number) =>
    `by ${format.names(more > 0 ? [...names, `${more} more`] : names)}`,
  yourShares: (count: number, amount: string) =>
    count === 1 ? `Your share is ${amount}.` : `Your ${count} shares come to ${amount}.`,
  yourShareIsOn: (name: string) => `Your share is on ${isolate(name)}.`,
  youDoNotShare: "You are not sharing.",
  youBrought: (amount: string) => `You spent ${amount}.`,
  toPayee: (amount: string, name: string) => `${amount} to ${isolate(name)}`,

  heading: "Who pays whom",
  pays: (from: string, to: string) => `${isolate(from)} pays ${isolate(to)}`,
  haveLeft: (names: readonly string[]) =>
    `${format.names(names)} ${names.length === 1 ? "has" : "have"} left`,
  even: "Nobody owes anything.",
  paid: "Paid",
  isItPaid: "Paid?",
  paidCount: (paid: number, all: number) => `${paid} of ${all} paid`,
  copy: "Copy the bill",
  close: "Close the bill",
  reopen: "Open the bill",
  isClosed: "The bill is closed",

  eachShare: "Each share",
  split: (amount: string, count: number) =>
    `${amount} in ${count} ${count === 1 ? "share" : "shares"}. Whoever leaves keeps the share that they had.`,
  notSharing: "not sharing",
  isOn: (name: string) => `on ${isolate(name)}`,
  shareOf: (name: string) => `The share of ${isolate(name)}`,
  putOn: "Put it on",
  putOnHint: "You can take a share on yourself. The host can put it on anybody.",
  nobodyElse: "Nobody else",
  letOff: "Let off",
  letOffTitle: (name: string) => `Let ${isolate(name)} off?`,
  letOffWarning: (amount: string) => `Their ${amount} is split among the others.`,
};
