import type * as en from "../en/replay.ts";

export const replay: typeof en.replay = {
  heading: "Repris",
  watch: "Se reprisen",
  awards: "Utmärkelser",
  bestMoment: "Höjdpunkten",
  finalBoard: "Slutläget",
  play: "Spela",
  pause: "Pausa",
  back: "Stega bakåt",
  forward: "Stega framåt",
  speed: "Fart",
  times: (speed) => `${speed.toLocaleString("sv-SE")}×`,
  position: "Position",
  moveOf: (move, moves) => `Drag ${move} av ${moves}`,
  download: "Ladda ner protokollet",
  next: "Till nästa match",
};

export const fairness: typeof en.fairness = {
  awaited: "Protokollet har inte kommit än. Försöker igen…",
  checking: "Kollar att allt gick rätt till…",
  passed: "Allt gick rätt till",
  failed: "Rättvisekollen hittade fel",
  checks: {
    commitment: {
      passed: "Serverns hemlighet stämmer med sin hash i protokollet.",
      failed: "Serverns hemlighet stämmer inte med sin hash i protokollet.",
    },
    witnessed: {
      passed: "Det är samma hash som webbläsaren såg före slutet.",
      failed: "Webbläsaren såg en annan hash före slutet.",
      unchecked: "Inte kollat: webbläsaren såg inte hashen före slutet.",
    },
    contribution: {
      passed: "Webbläsarens egna slumptal ingick i fröet.",
      failed: "Webbläsarens egna slumptal utelämnades eller ändrades.",
      unchecked: "Inte kollat: webbläsaren bidrog inte med några slumptal.",
    },
    seed: {
      passed: "Fröet följer av hemligheten och spelarnas slumptal.",
      failed: "Fröet följer inte av hemligheten och spelarnas slumptal.",
    },
    log: {
      passed: "Alla drag i loggen är tillåtna.",
      failed: "Loggen innehåller ett otillåtet drag.",
    },
    result: {
      passed: "Loggen ger resultatet i protokollet.",
      failed: "Loggen ger inte resultatet i protokollet.",
      unchecked: "Inte kollat: resultatet, eftersom loggen inte går att spela upp.",
    },
  },
  unwitnessed: "Inte kollat: om hashen visades vid starten, eller om slumptalen kom från spelarna.",
  neverChecked: [
    "Inte kollat: spelarnas namn, vem som gjorde varje drag eller när matchen spelades.",
    "Inte kollat: om inställningarna, finjusteringen och banorna är de vanliga.",
    "Inte kollat: om servern, som kände till fröet, avslöjade det för någon.",
  ],
};
