import type * as en from "../en/home.ts";
import { isolate } from "../format.ts";

export const home: typeof en.home = {
  tagline: "Partyspel för soffan och gruppchatten. Inga konton, bara en kod.",
  name: "Ditt namn",
  age: "Din ålder",
  ageHint: "Bara du ser din ålder. Den avgör vilka spel du får spela.",
  theme: "Festens tema",
  optional: "valfritt",
  code: "Festkod",
  hostHeading: "Ordna en fest",
  joinHeading: "Har du en kod?",
  create: "Skapa fest",
  join: "Gå med",
  watch: "Titta",
  gamesHeading: "På hyllan",
  yourParties: "Dina fester",
  seatAt: (name, code) => `Tillbaka till ${code} som ${isolate(name)}`,
  invited: "Du är bjuden till",
  continueAs: (name) => `Fortsätt som ${isolate(name)}`,
  someoneElse: "Eller gå med som någon annan",
  isThatYou: "Spelaren är offline. Är det du på en annan enhet kan värden ge dig platsen.",
  askForSeat: "Be om platsen",
  cancel: "Avbryt",
  goHome: "Till startsidan",
  lost: "Det finns inget på den här adressen.",
};
