import type * as en from "../en/home.ts";
import { isolate } from "../../format.ts";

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
  backTo: (name, code) => `Tillbaka till ${isolate(code)} som ${isolate(name)}`,
  invited: "Du är bjuden till",
  continueAs: (name) => `Fortsätt som ${isolate(name)}`,
  someoneElse: "Eller gå med som någon annan",
  isThatYou: "Spelaren är offline. Är det du på en annan enhet kan värden ge dig platsen.",
  claim: "Be om platsen",
  cancel: "Avbryt",
  goHome: "Till startsidan",
  lost: "Det finns inget på den här adressen.",
};

export const door: typeof en.door = {
  claimOnHost: "Det är värdens egen plats",
  guestApproves: "När värden har varit borta en minut kan gästen som kom först ge dig den.",
  wayOut:
    "Är ingen annan där? Öppna festen i webbläsaren som du använde förut. Eller gå med här under ett annat namn, och godkänn själv om en minut.",
  joinAsGuest: "Gå med under ett annat namn",
  isSamePerson: (name) =>
    `Är det här samma ${isolate(name)} som gick tidigare? I så fall följer poängen och allt medhavt med.`,
  samePerson: "Samma person",
  someoneNew: "Någon ny",
  isAway: (name) => `${isolate(name)} är offline, och ingen timer spelar i stället.`,
  letBotSitIn: "Låt en bot hoppa in",
  keepWaiting: "Vänta lite till",
};
