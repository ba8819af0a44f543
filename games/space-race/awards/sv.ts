import type en from "./en.ts";

export default {
  awards: {
    fell: {
      name: "Tur och retur",
      line: (squares) => `Skänkte ${squares} rutor till de svarta hålen.`,
    },
    jumped: {
      name: "Plankaren",
      line: (squares) => `Åkte ${squares} rutor utan biljett, via maskhål.`,
    },
    ranDry: {
      name: "Soppatorsk",
      line: (square) => `Parkerade på ruta ${square}. Tanken bestämde.`,
    },
    rolledLow: {
      name: "Söndagsturen",
      line: (rolls) => `${rolls} slag på högst fyra. Fin utsikt, i alla fall.`,
    },
    rolledHigh: {
      name: "Plattan i mattan",
      line: (rolls) => `${rolls} slag på minst tio. Ren skicklighet, förstås.`,
    },
    doubles: {
      name: "Lika som bär",
      line: (rolls) => `Slog ${rolls} par, och fick ingenting för det.`,
    },
  },
  moment: "Längsta färden genom ett hål",
  feats: {
    turns: { name: () => "Minst antal drag till mål", figure: (turns) => `${turns} drag` },
  },
} satisfies typeof en;
