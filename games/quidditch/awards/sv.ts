import { counted, formatFor } from "#kit/rules";
import type en from "./en.ts";

const format = formatFor("sv-SE");

export default {
  awards: {
    hit: { name: "Dunkarmagneten", line: (hits) => `Stoppade ${hits} dunkare, med kroppen.` },
    hitEarly: {
      name: "Varmt välkommen",
      line: (seconds) => `Mötte en dunkare ${format.number(seconds, 1)} sekunder efter start.`,
    },
    quickCatch: {
      name: "Kvickare än kvicken",
      line: (seconds) => `Tog en kvick på ${format.number(seconds, 1)} sekunder.`,
    },
    slowCatch: {
      name: "Skam den som ger sig",
      line: (seconds) => `Tröttade ut en kvick i ${format.number(seconds, 1)} sekunder.`,
    },
    bruisedCatch: {
      name: "Bara en skråma",
      line: (catches) => `Åkte på dunkare, och tog ändå ${counted(catches, "1 kvick", "kvickar")}.`,
    },
    banked: {
      name: "Flygbonus",
      line: (points) => `Fick ${points} poäng bara för att flyga runt.`,
    },
  },
  moment: "Slutet på den längsta jakten",
  feats: {
    catch: {
      name: (level) => `Snabbaste fångst på nivå ${level}`,
      figure: (seconds) => `${format.number(seconds, 2)} s`,
    },
  },
} satisfies typeof en;
