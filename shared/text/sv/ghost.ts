import { formatFor, isolate } from "../../format.ts";
import type { ghost as en } from "../en/ghost.ts";

const format = formatFor("sv-SE");

export const ghost: typeof en = {
  title: "Spöke",
  question: "Kör mot ett spöke",
  hint: "Det väntar vid linjen och startar när du går ut på sista varvet. Du kör rakt igenom det.",
  choices: { records: "Klubbens bästa", own: "Mitt bästa", none: "Inget spöke" },
  time: (seconds) => `${format.number(seconds, 2)}\u00a0s`,
  racing: (name, time) => `${time} · ${isolate(name)}`,
  noneYet: "Ingen tid här än",
  setOne: "Sätt en tid att slå",
  unavailable: "Spöket saknas",
  won: (time) => `Du slog spöket med ${time}!`,
  lost: (time) => `Spöket var ${time} snabbare.`,
  level: "Dött lopp mot spöket!",
};
