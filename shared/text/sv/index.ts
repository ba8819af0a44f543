import type { en } from "../en/index.ts";
import { standings } from "./standings.ts";
import { sketch } from "./sketch.ts";
import { works } from "./works.ts";
import { format } from "./format.ts";
import { audience, predictions, tv } from "./living-room.ts";
import { gameOptions, live, match } from "./match.ts";
import { connection } from "./connection.ts";
import { door, home } from "./home.ts";
import { bill, details, hosting, knockOut, lobby, modes, scores, tableTop } from "./party.ts";
import { questions } from "./questions.ts";
import { advice } from "./advice.ts";
import { refusals } from "./refusals.ts";
import { fairness, replay } from "./replay.ts";

export const sv: typeof en = {
  product: "Game Night",
  language: "Språk",
  format,
  home,
  door,
  connection,
  lobby,
  modes,
  hosting,
  questions,
  tableTop,
  bill,
  scores,
  details,
  match,
  live,
  tv,
  audience,
  predictions,
  replay,
  fairness,
  knockOut,
  standings,
  works,
  sketch,
  refusals,
  advice,
  gameOptions,
};
