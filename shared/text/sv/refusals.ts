import type * as en from "../en/refusals.ts";
import { MAX_COST_IN_PENNIES, type TextField } from "../../limits.ts";
import type { Farewell } from "../../refusal.ts";
import { connection } from "./connection.ts";
import { format } from "./format.ts";

const TEXT_FIELDS: Record<TextField, string> = {
  name: "ett namn",
  competitor: "ett namn",
  brand: "ett märke",
  theme: "ett tema",
  snack: "ett tilltugg",
  title: "en titel",
  message: "ett meddelande",
  prompt: "en uppgift",
  answer: "ett svar",
};

const FIELDS = new Map([
  ["age", "åldern"],
  ["bet", "insatsen"],
  ["fuel", "bränslet"],
  ["decks", "antalet kortlekar"],
  ["rounds", "antalet rundor"],
  ["round", "rundan"],
  ["firstLevel", "första nivån"],
  ["lastLevel", "sista nivån"],
  ["minAge", "åldersgränsen"],
  ["minutes", "speltiden i minuter"],
  ["minPlayers", "minsta antalet spelare"],
  ["maxPlayers", "högsta antalet spelare"],
]);

function capitalise(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Opens a sentence. A field that is not listed goes by its own name. */
function subject(field: string): string {
  return capitalise(FIELDS.get(field) ?? `värdet för ${field}`);
}

const FAREWELLS: Record<Farewell, string> = {
  left: "Du har lämnat den här festen.",
  removed: "Du är inte med på festen längre. Värden har tagit bort dig.",
  moved: "Din plats har flyttats till en annan enhet.",
  declined: "Värden sa nej till att ge dig platsen.",
  lapsed: "Din fråga om platsen gäller inte längre: den används igen, eller finns inte kvar.",
  deleted: "Den här festen har raderats.",
};

export const refusals: typeof en.refusals = {
  "text-missing": ({ field }) => `Skriv ${TEXT_FIELDS[field]} först.`,
  "text-too-long": ({ field, limit }) =>
    `${capitalise(TEXT_FIELDS[field])} får ha högst ${limit} tecken.`,
  "text-too-dense": ({ limit }) =>
    `Ett tecken har fler än ${limit} delar. Ta bort några av dess accenter.`,
  "not-in-range": ({ field, min, max }) =>
    `${subject(field)} måste vara ett heltal från ${format.number(min)} till ${format.number(max)}.`,
  "not-in-steps": ({ field, min, max, step }) =>
    `${subject(field)} måste vara från ${format.number(min)} till ${format.number(max)}, i steg om ${step}.`,
  "not-a-choice": ({ field, choices }) => `${subject(field)} måste vara ${format.either(choices)}.`,
  "cost-unreadable": () =>
    `Priset måste vara från 0 till ${format.number(MAX_COST_IN_PENNIES / 100, 2)}, till exempel 4,50.`,
  "cost-ambiguous": ({ typed }) =>
    `${typed} är tvetydigt. Skriv ${typed.replace(/\D/, "")} för det stora beloppet, eller använd två decimaler.`,
  "time-unreadable": () =>
    "En tid måste vara över noll och under ett dygn, till exempel 83,5 eller 1:23,5.",
  "code-unreadable": () => "En festkod har fem bokstäver, till exempel BCDFG.",

  "no-such-party": () => "Ingen fest har den koden. Kolla med värden.",
  "party-full": ({ limit }) => `Festen är full: den har plats för ${limit} gäster.`,
  "too-young": () => "Spelaren är för ung för spelet på den här festen.",
  "already-playing": () => "Spelaren är redan med i spelet.",
  "table-full": () => "Spelet har redan så många spelare som får plats.",
  "too-few-players": ({ missing }) => `Det behövs ${missing} spelare till!`,
  "enough-snacks": () => "Det finns nog med snacks!",
  "not-your-snack": () => "Du kan bara ta tillbaka snacks som du själv tog med.",
  "date-too-far": () => "Välj dag och tid inom ett år från nu.",
  "no-date": () => "Festen har inget datum.",
  "name-taken": () => "Någon annan har redan det namnet. Lägg till en initial.",
  "bill-closed": () => "Notan är stängd. Värden kan öppna den igen.",
  "bill-changed": () => "Notan har just ändrats. Titta igen.",
  "not-a-member": ({ why }) => (why ? FAREWELLS[why] : "Du är inte med på festen längre."),
  "host-only": () => "Det kan bara värden göra.",
  "already-gone": () => "Det är redan borta.",
  "no-such-game": () => "Det spelet finns inte på festen.",
  "no-such-option": ({ key, known }) =>
    known.length === 0
      ? "Spelet har inga alternativ."
      : `Spelet har inget alternativ ”${key}”. Använd ${format.either(known)}.`,
  "game-under-way": () => "Ett spel pågår. Det får vänta till nästa.",
  "damaged-party": () =>
    "Det som sparats om festen är skadat, så den kan inte fortsätta. Skapa en ny fest.",
  "party-locked": () => "Festen är låst. Be värden låsa upp.",
  "enough-screens": ({ limit }) => `Festen visas redan på ${limit} skärmar.`,
  muted: () => "Värden har tystat dig.",
  "sitting-out": () => "Värden har bytt ut dig i en match.",
  "no-knock-out": () => "En cup kräver ett spel för två och minst tre som vill spela.",
  "knock-out-on": () => "En cup pågår, och schemat avgör vilka som står på tur.",
  "no-bots": () => "Bottar kan inte spela det här spelet.",
  "host-keeps-score": () => "Här för värden protokoll, och alla andra följer med.",
  "not-seated": () => "Det väljer de som är med i spelet.",
  "no-seat-to-claim": () => "Ingen med det namnet är offline, så det finns ingen plats att be om.",
  "claim-pending": () => "Väntar på att värden ska ge dig platsen…",
  "no-teams": () => "Det här spelet spelas inte i lag.",

  "evening-on": () => "En kväll pågår, så alla röstar om spelen. Pausa eller avsluta den först.",
  "not-in-club": () => "Bara klubbens medlemmar kan göra det, och klubben kan vara borta.",
  "organiser-only": () => "Bara klubbens ordförande kan göra det.",
  "already-a-club": () => "Festen har redan en klubb.",
  "hand-over-first": () => "Lämna först över klubben till någon annan.",
  "nothing-to-crown": () => "Inget spel har spelats den här säsongen.",
  "no-evening": () => "Ingen kväll pågår.",
  "no-game-suits": () =>
    "Inget spel passar dem som vill spela. Vänta på fler, eller lägg till en bot.",

  "nothing-to-predict": () => "Här finns inga motståndare att välja mellan.",
  "not-in-the-match": () => "Välj någon som är med i matchen.",
  "already-predicted": () => "Du har redan tippat, och tipset ligger fast.",
  "predictions-closed": () => "Det är för sent att tippa nu. Var snabb i nästa match!",

  "no-prompts": () => "Det här spelet har inga uppgifter.",
  "enough-prompts": ({ limit }) =>
    `En fest har plats för ${format.number(limit)} uppgifter per spel.`,
  "enough-own-prompts": ({ limit }) => `Du har lagt till ${limit} uppgifter. Ta tillbaka en först.`,

  "enough-games": ({ limit }) => `Det finns plats för ${limit} brädspel. Ta tillbaka ett först.`,
  "game-already-here": () => "Någon har redan tagit med det spelet.",
  "min-above-max": () => "Minsta antalet spelare kan inte vara större än det högsta.",
  "rating-invalid": () => "Betyget är inte ett giltigt procenttal.",
  "rating-zeroed": () => "Betyget är inte ett giltigt procenttal. Det sätts till 0.",
  "not-your-game": () => "Bara spelets ägare kan ändra det.",
  "already-decided": ({ winners }) =>
    `Det är redan avgjort! ${format.names(winners) || "Ingen"} vann.`,
  "not-away": () => "Den spelaren är inte borta.",
  "not-the-latest": () => "Bara det senaste brädspelet kan rättas, och bara tills nästa börjar.",
  "did-not-play": () => "Spelaren var inte ens med och kan inte vinna!",

  "no-such-match": () => "Länken leder inte till någon match. Be om länken igen.",
  "damaged-match": () => "Matchens protokoll är skadat, så den kan inte fortsätta.",
  "game-fault": () => "Det är fel på det här spelet. Festen och poängen finns kvar.",
  "match-unavailable": () =>
    "Servern saknar reglerna som den här matchen spelades med. Matchen sparas som den är, och går att öppna när de är tillbaka.",
  "match-paused": () => "Värden har pausat matchen.",
  "too-fast": () => "Ta det lugnt. Vänta lite.",
  "watchers-only": () => "Det är bara för publiken.",
  "match-over": () => "Matchen är slut.",
  "too-many-watchers": ({ limit }) =>
    `Matchen har redan ${format.number(limit)} tittare. Försök igen om en stund.`,
  "private-record": () =>
    "Matchen innehåller egna ord eller teckningar, så bara de som är med på festen kan se reprisen.",
  filtered: () => "Det fastnade i värdens ordfilter. Pröva andra ord.",
  "members-only": () => "Det är bara för dem som är med på festen.",
  "vote-closed": () => "Omröstningen är avslutad.",
  "only-watching": () => "Du tittar på den här matchen och kan inte spela i den.",
  "not-your-turn": () => "Det är inte din tur.",
  "already-answered": () => "Det draget är redan gjort.",
  "illegal-action": () => "Det draget är inte tillåtet nu.",

  "bad-request": () => "Servern förstod inte. Ladda om sidan och försök igen.",
  "too-large": ({ limit }) => `Det är för mycket att skicka: gränsen är ${limit / 1024} kB.`,
  "join-only": () =>
    "Från den här adressen kan du bara gå med. Be värden om en kod, eller att starta med --share-create.",
  "too-many-parties": ({ limit }) =>
    `En adress kan skapa ${limit} fester i minuten. Vänta lite och försök igen.`,
  "too-many-wrong-codes": ({ limit }) =>
    `${limit} felaktiga koder har kommit från den här adressen. Vänta en minut och försök igen.`,
  "server-full": () => "Servern är full. Försök igen om en stund.",
  "damaged-store": () =>
    "Serverns databas är skadad. Be den som sköter servern att återställa den från en säkerhetskopia.",
  "not-saved": () => "Servern kunde inte spara, så inget ändrades. Försök igen.",
  "server-fault": () => "Något gick fel på servern. Försök igen.",
  "page-fault": () => connection.pageFault,
  unreachable: () => "Servern går inte att nå. Kolla anslutningen och försök igen.",
};
