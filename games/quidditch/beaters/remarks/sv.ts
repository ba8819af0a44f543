import classic from "../../remarks/sv.ts";
import type en from "./en.ts";

export default {
  hit: classic.hit,
  caught: classic.caught,
  collided: classic.collided,
  struck: [
    "{other} smäller till {who}. Jag får minnesbilder.",
    "Paket till {who}, från {other}. Ingen signatur behövs.",
    "{other} vill att {who} tar det lite lugnare.",
    "{who}, {other} tänker på dig.",
    "Snyggt skott, {other}. Köp aldrig en flugsmälla.",
    "{who} flög precis dit {other} hoppades.",
    "{other} och {who} fick verkligen kontakt.",
    "Den hade ditt namn på sig, {who}. Rättstavat.",
    "{who} får lite återkoppling från {other}.",
  ],
  ownGoal: [
    "{other}, {who} är med i ditt lag. Var.",
    "Egen eld! {who} känner inte riktigt lagandan.",
    "{other} stöttar {who}. I hög fart, mot revbenen.",
    "Motståndarna vill passa på att tacka {other}.",
    "Perfekt siktat, {other}. Nu går vi igenom färgerna.",
    "{who} kallar till lagmöte. En punkt: {other}.",
    "Träffad av de egna, {who}. Som en släktmiddag.",
  ],
} satisfies typeof en;
