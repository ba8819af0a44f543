import type * as en from "../en/party.ts";
import { isolate } from "../../format.ts";
import { format, ordinal } from "./format.ts";

export const lobby: typeof en.lobby = {
  evening: {
    offer: "Gör en hel kväll av det",
    hint: "Alla röstar om spelen, och finalen korar en mästare.",
    on: "Rösta om nästa spel",
    over: "Se mästaren",
  },
  tabs: { party: "Fest", games: "Spel", snacks: "Snacks", chat: "Chatt", scores: "Poäng" },
  news: (count) => `${count} ${count === 1 ? "ny" : "nya"}`,
  startClub: "Gör festen till en klubb",
  upNext: "Härnäst",
  leavesOut: (people) => `${people} får titta på`,
  votedOn: "Rummet röstar om spelen. Pausa kvällen för att välja ett, eller ställa in det.",
  code: "Festkod",
  qrCode: "QR-kod för inbjudningslänken",
  copyLink: "Kopiera länk",
  copyDetails: "Kopiera info",
  copied: "Kopierat!",
  copyFailed: "Kopiering är spärrad här. Markera och kopiera själv:",
  reach: {
    anywhere: "Vännerna skannar koden eller öppnar länken.",
    network: "Länken och QR-koden fungerar bara i det här nätverket.",
    device: "Länken och QR-koden fungerar bara på den här datorn.",
  },
  toShare: "För vänner på andra platser startar värden Game Night med",
  tunnel: {
    starting: "Länken för vänner på andra platser startar…",
    down: "Länken för vänner på andra platser har brutits och startas om…",
    moved: "Länken är ny. Skicka den till vänner på andra platser.",
    missing:
      "Ingen länk för vänner på andra platser: värdens terminal visar vad som ska installeras.",
  },
  showCode: "Visa koden",
  hideAgain: "Dölj den igen",
  tvAsksForCode: (address) => `Öppna ${address} på tv:n och skriv in koden.`,
  hasLeft: "(har gått)",
  leave: "Lämna festen",
  cancel: "Avbryt",
  undo: "Ångra",
  dismiss: "Dölj",

  players: "Spelare",
  audience: "Publik",
  seatsTaken: (taken, seats) => `${taken} av ${seats}`,
  noPlayers: "Ingen har tagit plats än. Dela koden eller lägg till en bot.",
  host: "Värd",
  bot: "Bot",
  actingHost: "Vice värd",
  muted: "Tystad",
  you: "Du",
  yourAge: (age) => `Du, ${age}`,
  offline: "Offline",
  playNext: "Spela nästa",
  placeInLine: (place) => `${ordinal(place)} i kön`,
  addLocal: "Ny spelare på den här enheten",
  addLocalHint: "Dela på skärmen. Knapparna följer den vars tur det är.",
  add: "Lägg till",
  more: (name) => `Mer för ${isolate(name)}`,
  addBot: "Lägg till bot",
  changeFace: "Byt mitt ansikte",
  remove: (name) => `Ta bort ${isolate(name)}`,

  game: "Spel",
  owner: (name) => `Ägare: ${isolate(name)}`,
  minAge: (age) => `Från ${age} år`,
  minutes: (minutes) => `${minutes} min`,
  playerRange: (min, max) => (min === max ? `${min} spelare` : `${min}–${max} spelare`),
  rating: (rating) => `Betyg ${format.percent(rating / 100, 1)}`,
  options: "Alternativ",
  turnTimer: "Betänketid",
  turnSeconds: (seconds) => (seconds === 0 ? "Av" : `${seconds} sekunder`),
  start: "Starta spelet",
  play: "Spela!",
  hostStarts: (host) => `Väntar på att ${isolate(host)} ska starta spelet.`,
  underWay: (title) => `${isolate(title)} pågår.`,
  goToMatch: "Till matchen",

  snacks: "Snacks",
  snack: "Snacks",
  cost: "Pris",
  addSnack: "Lägg till",
  wish: "Önska",
  costLater: "senare",
  setDate: "Bestäm datum",
  changeDate: "Ändra datum",
  noSnacks: "Bordet är tomt. Vad tar du med?",
  providedBy: (name) => `från ${isolate(name)}`,
  takeBack: (snack) => `Ta tillbaka ${isolate(snack)}`,
  takenBack: (snack) => `Tog tillbaka ${isolate(snack)}.`,
  total: "Totalt",
  recommended: (snacks) =>
    `Till det här spelet är ${snacks} ${snacks === 1 ? "sorts" : "sorters"} snacks lagom.`,
  snackRoom: (room) => `Det finns plats för ${room}.`,

  chat: "Chatt",
  message: "Meddelande",
  send: "Skicka",
  noChat: "Säg hej!",
  unread: (lines) => `Chatt, ${lines} ${lines === 1 ? "oläst" : "olästa"}`,

  winners: (names) => {
    if (names.length === 0) return "Ingen vann!";
    return `${names.length === 1 ? "Vinnaren" : "Vinnarna"} är ${format.names(names)}!`;
  },
};

export const modes: typeof en.modes = {
  classic: "Klassiskt",
  title: (game, mode) => `${game}: ${mode}`,
  forTheRoom: (names) => `Festläge: ${format.either(names)}`,
  seatEverybody: (mode) => `Plats för alla: byt till ${mode}`,
  seatMore: (mode) => `Plats för fler: byt till ${mode}`,
  team: (number) => `Lag ${number}`,
  shuffle: "Blanda lagen",
  draw: "Oavgjort!",
  extraTime: "Extra tid",
  extraTimeHint: "Längre svarstid för alla: för barn, eller en stream som släpar efter.",
  timeFactor: (factor) => (factor === 1 ? "Ingen" : `+${format.percent(factor - 1, 0)}`),
};

export const hosting: typeof en.hosting = {
  settings: "Festinställningar",
  lock: "Lås festen",
  lockHint: "Inga nya kan gå med.",
  locked: "Låst: inga nya kan gå med.",
  changeCode: "Byt kod",
  delete: "Radera festen",
  swapIn: "Byt in",
  swapOut: "Byt ut",
  mute: "Tystad i chatten",
  resetFace: "Sudda det ritade ansiktet",
  handOver: "Gör till värd",
  takeBack: "Ta tillbaka värdskapet",
  endedBy: (name) => `${isolate(name)} avslutade matchen.`,
  resetBy: (name) => `${isolate(name)} startade om spelet.`,
  remove: "Ta bort från festen",
  claim: (name) => `Någon vill spela som ${isolate(name)} från en annan enhet.`,
  approve: "Godkänn",
  decline: "Neka",
};

export const tableTop: typeof en.tableTop = {
  bring: "Ta med ett brädspel",
  bringHint: "Spelas vid bordet. Festen håller koll på platser, tid och poäng.",
  title: "Titel",
  minAge: "Lägsta ålder",
  minutes: "Speltid (minuter)",
  minPlayers: "Minst antal spelare",
  maxPlayers: "Högst antal spelare",
  rating: "Betyg (%)",
  add: "Lägg till spel",
  optional: "Valfritt",
  editInKnockOut: "En cup pågår. Den som är yngre än en ny åldersgräns åker ur.",
  edit: (title) => `Ändra ${isolate(title)}`,
  takeBack: "Ta tillbaka spelet",
  save: "Spara",
  clock: "Spelad tid",
  usually: (minutes) => `Det brukar ta ${minutes} min.`,
  whoWon: "Vem vann?",
  nameWinner: "Utse vinnare",
  nobodyWon: "Ingen vann",
  correct: "Rätta resultatet",
  whoWonGame: (title) => `Vem vann ${isolate(title)}?`,
  hostNames: (host) => `${isolate(host)} utser vinnaren när spelet är slut.`,
};

export const knockOut: typeof en.knockOut = {
  heading: "Cup",
  offer: "Fler än två vill spela. Gör upp i korta matcher medan resten tittar på.",
  start: "Ordna en cup",
  end: "Ställ in",
  close: "Rensa schemat",
  next: "Nästa match",
  round: (bouts) =>
    ({ 1: "Final", 2: "Semifinaler", 4: "Kvartsfinaler", 8: "Åttondelsfinaler" })[bouts] ??
    `${bouts}-delsfinaler`,
  bye: "Står över",
  toCome: "Inte avgjort",
  through: "går vidare",
  champion: (name) => `${isolate(name)} vinner cupen!`,
};

export const bill: typeof en.bill = {
  sharing: "Delar på snacksen",
  currency: "Valuta",
};

export const scores: typeof en.scores = {
  none: "Inga poäng än. Första spelet sätter någon i topp.",
  heading: "Poängtavla",
  rule: "3 poäng till vinnaren, 2 till tvåan och 1 till trean, men bara för den som slår någon. En cup ger poäng en gång, efter slutplacering.",
  points: (points) => `${points} poäng`,
  champions: (names) => `Kvällens mästare: ${format.names(names)}`,
  played: "Spelade matcher",
  recap: "Se kvällens minnen",
  endedEarly: "Avbruten",
};

export const details: typeof en.details = {
  theme: (theme) => `Tema: ${isolate(theme)}`,
  boardGame: (title) => `Brädspel: ${isolate(title)}`,
  players: "Spelare:",
  snacks: "Snacks:",
  snack: (snack, provider) => `${isolate(snack)} ${lobby.providedBy(provider)}`,
  noWinnerYet: "Ingen vinnare än!",
};
