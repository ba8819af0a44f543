import type en from "./en.ts";

export default {
  hit: [
    "{who} fångade en boll! Fel boll. Med ansiktet.",
    "En dunkare på {who}. För mig var det en toffla.",
    "{who} ser stjärnor. Lyser de? Beskriv dem.",
    "Så mycket himmel, {who}, och ni valde samma plats.",
    "Dunkaren ville bara kramas, {who}.",
    "{who} stoppade en dunkare. Så omtänksamt.",
    "Flygtips, {who}: runt saker, inte genom.",
    "Bonk. Det är mitt folks läte, {who}.",
    "{who} upplever lätt turbulens.",
    "Dunkaren hade företräde, {who}.",
    "{who} och dunkaren fyller i en skadeanmälan.",
  ],
  caught: [
    "{who} jagade det blanka och fick det. Går det?!",
    "{who} griper något litet med vingar. Jag mår illa.",
    "Fångad av {who}. Släpp ut den nu, med ett glas.",
    "{who} har kvicken. Den hade familj.",
    "Snabba händer, {who}. Håll dem där jag ser dem.",
    "{who} fångar den, sittande på städutrustning.",
    "Kvicken svängde. Det gjorde {who} också.",
    "{who} sopar banan. Det är ju en kvast.",
    "Påminn mig att aldrig reta {who}.",
    "Guld i näven för {who}!",
  ],
  collided: [
    "Sökarna har hittat något: varandra.",
    "Två kvastar, en bit himmel.",
    "Ett möte i luften. Inget protokoll fördes.",
    "Efter dig. Nej, efter dig. Kras.",
    "Så träffades mina föräldrar.",
  ],
  tired: [
    "Kvicken tröttnar. Vingar är jobbigt, ska ni veta.",
    "Kvicken saktar in, av medlidande.",
    "Till och med kvicken vill avrunda nu.",
    "Kvicken har fått håll.",
  ],
} satisfies typeof en;
