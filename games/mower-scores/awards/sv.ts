import { formatFor } from "#kit/rules";
import type en from "./en.ts";

const format = formatFor("sv-SE");

export default {
  awards: {
    improved: {
      name: "Hittade gasen",
      line: (ms) => `Slutade ${format.number(ms / 1000, 3)} sekunder snabbare än i början.`,
    },
    faded: {
      name: "Tidig formtopp",
      line: (ms) => `Slutade ${format.number(ms / 1000, 3)} sekunder långsammare än i början.`,
    },
    steady: {
      name: "Som ett urverk",
      line: (ms) => `Alla omgångar inom ${format.number(ms / 1000, 3)} sekunder.`,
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
} satisfies typeof en;
