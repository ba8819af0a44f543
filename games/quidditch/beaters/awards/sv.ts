import { counted } from "#kit/rules";
import type en from "./en.ts";

export default {
  awards: {
    ownGoals: {
      name: "Fel tröja",
      line: (hits) => `Prickade sin egen sökare ${counted(hits, "en gång", "gånger")}.`,
    },
    betrayed: {
      name: "Med sådana vänner",
      line: (hits) => `Fick ${hits} dunkare av sitt eget lag.`,
    },
    struck: { name: "Beundrarpost", line: (hits) => `Tog emot ${hits} dunkare från motståndarna.` },
    strikes: { name: "Hemkörning", line: (hits) => `Levererade ${hits} dunkare till rätt adress.` },
    hit: {
      name: "Självbetjäning",
      line: (hits) => `Hittade ${hits} dunkare helt utan slagmännens hjälp.`,
    },
    catches: {
      name: "Klister på vantarna",
      line: (catches) => `Plockade ${counted(catches, "1 kvick", "kvickar")} mitt i skottlinjen.`,
    },
  },
  moment: "Den sista fångsten",
  feats: {
    haul: {
      name: (level) => `Flest kvickar på nivå ${level}`,
      figure: (catches) => counted(catches, "1 kvick", "kvickar"),
    },
  },
} satisfies typeof en;
