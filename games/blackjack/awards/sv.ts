import { counted, formatFor } from "#kit/rules";
import type en from "./en.ts";

const format = formatFor("sv-SE");

export default {
  awards: {
    bust: {
      name: "Bara ett kort till",
      line: (hands) =>
        `Blev tjock på ${counted(hands, "1 hand", "händer")}. Det såg så lovande ut.`,
    },
    naturals: {
      name: "Räkmackan",
      line: (hands) =>
        `Fick blackjack ${counted(hands, "en gång", "gånger")}, utan att lyfta ett finger.`,
    },
    loss: {
      name: "Bankens bästa vän",
      line: (chips) => `Skänkte ${format.number(chips)} marker på ett bräde.`,
    },
    win: {
      name: "Stora kuppen",
      line: (chips) => `Länsade banken på ${format.number(chips)} marker i ett svep.`,
    },
    pushes: {
      name: "Lagom är bäst",
      line: (hands) => `Spelade lika med dealern på ${counted(hands, "1 hand", "händer")}.`,
    },
    doubles: {
      name: "Dubbelt så säker",
      line: (hands) => `Dubblade på ${counted(hands, "1 hand", "händer")}. Vad kan gå fel?`,
    },
  },
  moment: "Handen som flyttade flest marker",
  feats: {
    win: {
      name: () => "Största vinst på en hand",
      figure: (chips) => `${format.number(chips)} marker`,
    },
    run: { name: () => "Flest vunna händer i rad", figure: (hands) => `${hands} händer` },
  },
} satisfies typeof en;
