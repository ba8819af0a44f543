import { isolate } from "../../format.ts";
import type { snacks as english } from "../en/snacks.ts";
import { format } from "./format.ts";

const WHEN = new Intl.DateTimeFormat("sv-SE", {
  weekday: "long",
  day: "numeric",
  month: "long",
  hour: "2-digit",
  minute: "2-digit",
});
const MONTH = new Intl.DateTimeFormat("sv-SE", { month: "short" });

export const snacks: typeof english = {
  date: "Datum",
  dayAndTime: "Dag och tid",
  dateHint: "Inbjudan visar det, och frågar vilka som kommer.",
  noDate: "Inget datum",
  save: "Spara",
  when: (moment) => WHEN.format(moment),
  month: (moment) => MONTH.format(moment),
  calendar: "Lägg till i kalendern",
  whoAnswers: "Vem svarar?",
  yes: "Jag kommer",
  no: "Kan inte komma",
  isComing: "Kommer",
  seeYou: (name) => `Vi ses där, ${isolate(name)}!`,
  missYou: (name) => `En annan gång, ${isolate(name)}.`,
  coming: (count) => `${count} kommer`,
  joinEarly: "Gå med när det är dags, eller nu för att planera snacksen.",
  answers: "Svar",
  membersCome: "Alla som har gått med räknas som att de kommer.",
  removeAnswer: (name) => `Ta bort svaret från ${isolate(name)}`,
  cancel: {
    title: "Kommer du inte ändå?",
    warning: (names) =>
      `${format.names(names)} lämnar festen, utan någon del i notan. Det som lovats utan pris tas tillbaka.`,
    yes: "Kommer inte",
  },

  wishes: "Önskningar",
  wishedBy: (name) => `önskas av ${isolate(name)}`,
  claim: "Jag tar med",
  dropWish: (snack) => `Stryk önskan om ${isolate(snack)}`,
  price: "Nytt pris",
  priceOf: (snack) => `Priset på ${isolate(snack)}`,
  addPrice: "Ange pris",
  priceToCome: "pris kommer",
  unpriced: (count) => `${count} ${count === 1 ? "sak" : "saker"} saknar pris än så länge.`,

  yourPart: "Din del av notan",
  youOwe: "Du ska betala",
  youAreOwed: "Du ska få",
  square: "Du är kvitt",
  owedBy: (names, more) => `av ${format.names(more > 0 ? [...names, `${more} till`] : names)}`,
  yourShares: (count, amount) =>
    count === 1 ? `Din andel är ${amount}.` : `Dina ${count} andelar blir ${amount}.`,
  yourShareIsOn: (name) => `${isolate(name)} står för din andel.`,
  youDoNotShare: "Du är inte med och delar.",
  youBrought: (amount) => `Du har lagt ut ${amount}.`,
  toPayee: (amount, name) => `${amount} till ${isolate(name)}`,

  heading: "Vem betalar vem",
  pays: (from, to) => `${isolate(from)} betalar ${isolate(to)}`,
  haveLeft: (names) => `${format.names(names)} har gått`,
  even: "Ingen är skyldig något.",
  paid: "Betalt",
  isItPaid: "Betalt?",
  paidCount: (paid, all) => `${paid} av ${all} betalda`,
  copy: "Kopiera notan",
  close: "Stäng notan",
  reopen: "Öppna notan",
  isClosed: "Notan är stängd",

  eachShare: "Allas andelar",
  split: (amount, count) =>
    `${amount} i ${count} ${count === 1 ? "andel" : "andelar"}. Den som går behåller sin andel.`,
  notSharing: "delar inte",
  isOn: (name) => `betalas av ${isolate(name)}`,
  shareOf: (name) => `Andelen för ${isolate(name)}`,
  putOn: "Lägg den på",
  putOnHint: "Du kan ta på dig en andel själv. Värden kan lägga den på vem som helst.",
  nobodyElse: "Ingen annan",
  letOff: "Efterskänk",
  letOffTitle: (name) => `Låta ${isolate(name)} slippa?`,
  letOffWarning: (amount) => `Andelen på ${amount} delas mellan de andra.`,
};
