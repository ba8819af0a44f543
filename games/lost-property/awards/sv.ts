import { counted } from "#kit/rules";
import type en from "./en.ts";

export default {
  awards: {
    fooled: {
      name: "I god tro",
      line: (labels) => `Kvitterade ut ${counted(labels, "1 falsk lapp", "falska lappar")}.`,
    },
    unclaimed: {
      name: "Före sin tid",
      line: (drawings) => `${counted(drawings, "1 teckning", "teckningar")} som ingen hämtade ut.`,
    },
    forged: {
      name: "Falska papper",
      line: (times) => `Lurade någon med en lapp ${counted(times, "en gång", "gånger")}.`,
    },
    foundAlone: {
      name: "Enda vittnet",
      line: (times) => `Såg det ingen annan såg, ${counted(times, "en gång", "gånger")}.`,
    },
    found: {
      name: "Stationens detektiv",
      line: (labels) => `Spårade upp ${counted(labels, "1 sann lapp", "sanna lappar")}.`,
    },
    recognised: {
      name: "På pricken",
      line: (times) => `Fick sina teckningar igenkända ${counted(times, "en gång", "gånger")}.`,
    },
  },
  moment: "Lappen som lurade flest",
  works: {
    prize: (votes: number) => `Roligast, med ${counted(votes, "1 röst", "röster")}`,
    lie: (fooled: number) => `Lappen lurade ${fooled}`,
    likeness: (finders: number) => `${finders} kände igen den`,
  },
} satisfies typeof en;
