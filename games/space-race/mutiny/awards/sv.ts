import { counted } from "#kit/rules";
import type en from "./en.ts";

export default {
  awards: {
    pushed: {
      name: "Se upp för hålet",
      line: (holes) => `Fick hjälp ner i ${counted(holes, "1 svart hål", "svarta hål")}.`,
    },
    pusher: {
      name: "Efter dig",
      line: (holes) => `Höll upp dörren till ${counted(holes, "1 svart hål", "svarta hål")}.`,
    },
    helper: {
      name: "Ofrivilligt snäll",
      line: (times) => `Sköt in en rival i ett maskhål, ${counted(times, "en gång", "gånger")}.`,
    },
    denied: {
      name: "Snubblande nära",
      line: (times) => `Bortknuffad från mållinjen ${counted(times, "en gång", "gånger")}.`,
    },
    target: {
      name: "Allas favorit",
      line: (shots) => `Drog på sig ${shots} skott. Det kallas popularitet.`,
    },
    sixes: {
      name: "Värt det",
      line: (shots) =>
        `Sköt i väg ${counted(shots, "1 fullt duglig sexa", "fullt dugliga sexor")}.`,
    },
    ones: {
      name: "Ärtröret",
      line: (shots) => `Sköt ${counted(shots, "1 etta", "ettor")}. Galaxen märkte knappt något.`,
    },
  },
  moment: "Raketen som sköts iväg längst",
  feats: {
    rounds: {
      name: () => "Snabbast i mål under beskjutning",
      figure: (rounds) => `${rounds} rundor`,
    },
  },
} satisfies typeof en;
