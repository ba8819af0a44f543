import type { GameId } from "../../games/catalog.ts";
import type { GameSentences } from "../sentences.ts";
import { blackjack } from "./blackjack.ts";
import { championship } from "./championship.ts";
import { format } from "./format.ts";
import { audience, tv } from "./living-room.ts";
import { live, match } from "./match.ts";
import { connection } from "./connection.ts";
import { door, home } from "./home.ts";
import { bill, details, hosting, knockOut, lobby, scores, tableTop } from "./party.ts";
import { mower, mowerScores } from "./mower.ts";
import { questions } from "./questions.ts";
import { quidditch } from "./quidditch.ts";
import { refusals } from "./refusals.ts";
import { fairness, replay } from "./replay.ts";
import { spaceRace } from "./space-race.ts";

const games = {
  "space-race": spaceRace,
  blackjack,
  quidditch,
  mower,
  "mower-scores": mowerScores,
} satisfies Record<GameId, GameSentences>;

export const en = {
  product: "Game Night",
  language: "Language",
  format,
  home,
  door,
  connection,
  lobby,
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
  replay,
  fairness,
  knockOut,
  championship,
  refusals,
  games,
};
