import type * as en from "../en/questions.ts";
import { isolate } from "../../format.ts";
import { format } from "./format.ts";

export const questions: typeof en.questions = {
  stakes: {
    device: (names) => `Alla på den här enheten lämnar festen: ${format.names(names)}.`,
    host: (name) => `${isolate(name)} slutar vara värd, och någon annan tar över.`,
    locked: "Festen är låst, så det går inte att komma tillbaka förrän värden låser upp den.",
    unlocked: "Den låsta festen öppnas igen, och nästa som går med blir värd.",
    owes: (name, amount) => `${isolate(name)} är fortfarande skyldig ${amount} för snacks.`,
    stands: (payees) => `Det står kvar på notan, och ska betalas till ${format.names(payees)}.`,
    isOwed: (name, amount) => `${isolate(name)} ligger fortfarande ute med ${amount} för snacks.`,
    seat: (name) => `${isolate(name)} förlorar sin plats i spelet som pågår.`,
    knockOut: (name) =>
      `${isolate(name)} lämnar cupen för gott, och motståndaren går vidare på walkover.`,
    bracket: "Cupen slutar utan mästare, och spelschemat försvinner.",
  },
  leave: { title: "Lämna festen?", yes: "Lämna" },
  remove: {
    title: (name) => `Ta bort ${isolate(name)} från festen?`,
    open: "Personen kan gå med igen med koden, om du inte låser festen eller byter kod.",
    locked: "Festen är låst, så personen kan inte gå med igen.",
    lock: "Lås festen också",
    changeCode: "Byt kod också",
    yes: "Ta bort",
  },
  handOver: {
    title: (name) => `Göra ${isolate(name)} till värd?`,
    online: (name) =>
      `Du förlorar festens inställningar, och bara ${isolate(name)} kan ge tillbaka dem.`,
    offline: (name) =>
      `${isolate(name)} är offline, så ingen kan använda festens inställningar. Du kan ta tillbaka dem tills ${isolate(name)} är här igen.`,
    yes: "Lämna över",
  },
  dropOut: { title: (name) => `Ta ut ${isolate(name)}?`, yes: "Lämna walkover" },
  callOff: { title: "Ställa in cupen?", yes: "Avsluta cupen" },
  switchGame: { title: (game) => `Byta till ${isolate(game)}?`, yes: "Byt spel" },
  takeBackGame: {
    title: (game) => `Ta tillbaka ${isolate(game)}?`,
    warning:
      "Spelet och dess uppgifter försvinner från festen. Poäng som vunnits i det finns kvar.",
    yes: "Ta tillbaka",
  },
  reset: {
    title: "Starta om spelet?",
    warning: "Allt som spelats eller noterats i matchen går förlorat, och den börjar om för alla.",
    yes: "Börja om från början",
  },
  end: {
    title: "Avsluta matchen?",
    warning:
      "Allt som spelats eller noterats i matchen går förlorat. Ingen vinner eller får poäng.",
    yes: "Avsluta",
  },
  nobodyWon: {
    title: "Vann ingen?",
    warning: (names) =>
      `Du har bockat för ${format.names(names)}. Utan vinnare får ingen poäng för spelet.`,
    yes: "Ingen vinnare",
  },
  changeCode: {
    title: "Byta kod?",
    warning:
      "Den gamla koden, länken och QR-koden slutar fungera för gott. Alla som är här stannar kvar.",
    yes: "Byt",
  },
  disconnect: {
    title: "Koppla från tv-skärmarna?",
    warning: "Alla tv-skärmar slutar visa festen, tills någon öppnar den där igen med koden.",
    yes: "Koppla från",
  },
  clubKeeps: "Klubben behåller resultaten.",
  delete: {
    title: "Radera festen?",
    warning: "Gäster, chatt, snacks och matcher raderas för alla, och för gott.",
    yes: "Radera för gott",
  },
};
