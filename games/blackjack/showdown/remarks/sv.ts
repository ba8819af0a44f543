import classic from "../../remarks/sv.ts";
import type en from "./en.ts";

export default {
  bust: classic.bust,
  lose: classic.lose,
  natural: classic.natural,
  dealerBust: classic.dealerBust,
  allIn: [
    "{who} satsar allt. Rakt mot lampan. Jag är så stolt.",
    "Allt, {who}? Även de små?",
    "{who} lade alla ägg i korgen och kastade den.",
    "Allt från {who}. Då slipper man räkna.",
    "{who} har ingen plan B. Inte råd heller.",
    "{who} satsar rubbet. Någon får hålla mina vingar.",
  ],
  broke: [
    "{who} får påfyllning. Vi kallar det stipendium.",
    "Banken hittade marker åt {who} i soffan.",
    "{who} får nödlån. För charmig för konkurs.",
    "Nya marker till {who}. Prova att behålla dem.",
  ],
  deposed: [
    "{who} tappar ledningen. Den var bara till låns.",
    "{other} tar tronen. Fortfarande varm efter {who}.",
    "{who} avgår för att få mer tid med oss.",
    "Eran {who} är över. Jag hann knappt med.",
    "{who}, {other} sitter på din plats.",
  ],
  overtook: [
    "{who} kör om {other}, utan att blinka.",
    "Det där draget, {other}, var {who} som passerade.",
    "{who} klättrar. Gardiner är lättare, tycker jag.",
    "{who} tränger sig förbi {other}. Ursäkta, tack.",
  ],
} satisfies typeof en;
