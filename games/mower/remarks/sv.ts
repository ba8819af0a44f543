import type en from "./en.ts";

export default {
  bumped: [
    "{who} har hittat något som inte är gräs.",
    "{who} kör på gehör.",
    "Så kan man också bromsa, {who}.",
    "{who} navigerar som jag. Först bonk, sedan tänka.",
    "Det går inte att klippa, {who}. Tack för att du kollade.",
    "Där rök bonusen på försäkringen, {who}.",
    "{who} ägnar sig åt oplanerad trädgårdsdesign.",
    "Lämna en lapp, {who}.",
    "Det där hörde grannarna, {who}.",
    "{who} tar idealspåret, genom ett fast föremål.",
    "Det går att polera bort, {who}.",
    "Hoppas att klipparen inte var lånad, {who}.",
  ],
  lastLap: [
    "Sista varvet, {who}. Klipp som om regnet kommer.",
    "Ett varv kvar för {who}. Tusenskönorna ber.",
    "Sista varvet, {who}. Du missade en fläck.",
    "{who} går ut på sista varvet. Varna maskarna.",
    "Ett varv till, {who}. Så gör jag med lampor.",
    "Sista varvet! {who} känner redan doften av saft.",
  ],
  finished: [
    "{who} går i mål. Gräsmattan hämtar sig aldrig.",
    "{who} är klar. Då är det bara kanterna kvar.",
    "Runt, runt och tillbaka till start. Ljuvligt, {who}.",
    "{who} korsar linjen och trimmar den.",
    "Aldrig har en syssla gått så fort, {who}.",
    "{who} är hemma. Torka av hjulen.",
    "Målflagg för {who}! Är den av bomull?",
    "{who} är i mål. Ses nästa vecka, säger gräset.",
  ],
  timedOut: [
    "Tiden är ute, {who}. Men du klippte noggrannast.",
    "{who} är kvar där ute. Låt utelampan lysa.",
    "{who} kom för trädgården, inte för tävlingen.",
    "Gräset hann växa upp bakom dig, {who}.",
    "Klockan gav upp först, {who}. Kom ihåg det.",
  ],
} satisfies typeof en;
