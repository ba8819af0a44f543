import { counted, formatFor } from "#kit/rules";
import type en from "./en.ts";
import text from "../text/sv.ts";

const format = formatFor("sv-SE");
const circuits: Record<string, string> = text.circuits;

export default {
  awards: {
    bumps: {
      name: "Trädgårdsarkitekten",
      line: (bumps) => `Möblerade om i trädgården med ${counted(bumps, "1 krock", "krockar")}.`,
    },
    timedOut: {
      name: "Övertid",
      line: (rounds) => `Klippte efter stängning i ${counted(rounds, "1 omgång", "omgångar")}.`,
    },
    pipped: {
      name: "Ett grässtrå ifrån",
      line: (ms) => `Slagen på linjen med ${format.number(ms / 1000, 3)} sekunder.`,
    },
    fastest: {
      name: "Bråttom till fikat",
      line: (ms) => `En omgång på ${format.raceTime(ms)}. Gräset hann inte märka något.`,
    },
    slowest: {
      name: "Grundligt klippt",
      line: (ms) => `Lät en omgång ta hela ${format.raceTime(ms)}.`,
    },
  },
  moment: "Den jämnaste målgången",
  feats: {
    lap: {
      name: (circuit) => `Snabbaste varv: ${circuits[circuit] ?? circuit}`,
      figure: (ms) => `${format.number(ms / 1000, 2)} s`,
    },
  },
} satisfies typeof en;
