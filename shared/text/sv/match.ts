import type * as en from "../en/match.ts";
import { isolate } from "../../format.ts";
import { format, ordinal } from "./format.ts";

export const gameOptions: typeof en.gameOptions = {
  bots: {
    label: "Bottar",
    choices: { easy: "Lätta", medium: "Medel", hard: "Svåra" },
  },
};

export const live: typeof en.live = {
  boost: "Turbo",
  stick: "Styrning",
  ping: (ms) => `${ms} ms`,
  botTakesOver: (seconds) => `En bot tar över om ${seconds} s.`,
  notReady: "Inte redo",
  getReady: "Gör dig redo",
  keys: {
    any: "Pilar eller WASD",
    wasd: "WASD",
    arrows: "Pilar",
    ijkl: "IJKL",
    tfgh: "TFGH",
    numpad: "Sifferdelen",
  },
  boostKeys: {
    any: "Mellanslag",
    wasd: "Mellanslag",
    arrows: "Enter",
    ijkl: "U",
    tfgh: "R",
    numpad: "0",
  },
  toBoost: (key) => `${key} för turbo`,
  steerNow: (names) => `${format.names(names)}, nu styr ${names.length > 1 ? "ni" : "du"}!`,
  sight: "Sikte",
  readiness: "Redo att trycka",
};

export const match: typeof en.match = {
  loading: "Dukar upp spelet…",
  noBoard: "Spelplanen kunde inte ritas här. Tabellen och spelloggen visar ändå alla drag.",
  log: "Spellogg",
  emptyLog: "Här visas alla drag.",
  watchLink: "Tittarlänk",
  watchers: (count) => `${format.number(count)} tittar`,
  menu: "Meny",
  close: "Stäng",
  mute: "Ljud av",
  howToPlay: "Så spelar du",
  gotIt: "Okej",

  yourTurn: "Din tur!",
  turnOf: (name) => `Din tur, ${isolate(name)}!`,
  underWay: "Nu kör vi…",
  waitingFor: (names) => `Väntar på ${format.names(names)}`,
  thinking: (count) => `${count} funderar fortfarande`,
  lookAway: (name) => `Bara för ${isolate(name)}. Alla andra tittar bort!`,
  liftCover: (name) => `Jag är ${isolate(name)}`,
  covered: "Era hemligheter är dolda.",
  askOf: (name, question) => `${isolate(name)}: ${question}`,
  moving: (name) => `${isolate(name)} är i farten`,
  paused: {
    absence: "Paus tills en spelare är tillbaka",
    host: "Värden har pausat",
    store: "Paus: servern kan inte spara just nu",
  },
  secondsLeft: (seconds) => `${seconds} s`,
  spectating: "Du tittar på",
  token: "Pjäs",
  name: "Namn",
  standIn: "Bot hoppar in",
  missedTurns: "En bot spelar åt dig.",
  playedForYou: "Spelat åt dig",
  comeBack: (name) => `${isolate(name)} är tillbaka`,

  pause: "Pausa",
  resume: "Fortsätt",
  end: "Avsluta match",
  reset: "Börja om",
  result: "Resultat",
  abandoned: "Matchen avbröts",
  noWinner: "Den fick ingen vinnare.",
  place: ordinal,
  playAgain: "Spela igen",
  hostPlaysAgain: (host) => `${isolate(host)} kan starta en ny.`,
  backToParty: "Till festen",
  hostYourOwn: "Ordna en egen fest",
};
