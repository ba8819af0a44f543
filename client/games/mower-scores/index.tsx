import "./sheet.css";
import { standingsOf } from "../../../shared/championship/standings.ts";
import { events, type ScoresEvent } from "../../../shared/games/mower-scores/events.ts";
import type { ScoresAction } from "../../../shared/games/mower-scores/rules.ts";
import type { ScoreSheet } from "../../../shared/games/mower-scores/schema.ts";
import { itemAt } from "../../../shared/lists.ts";
import { tellScores } from "../../../shared/text/tell/mower-scores.ts";
import { text } from "../../text.ts";
import { FullStandings } from "../../ui/game-parts/standings.tsx";
import type { SheetScreen } from "../contract.ts";
import { competitorsOf } from "./competitors.ts";
import { Sheet } from "./sheet.tsx";

const words = text.games["mower-scores"];

export const screen: SheetScreen<ScoreSheet, ScoresAction, ScoresEvent> = {
  kind: "sheet",
  events,
  Sheet,
  Panel: ({ seats }) => <p class="hint">{words.keeper(seats[0]?.name ?? "")}</p>,
  Summary: ({ view }) => <FullStandings competitors={competitorsOf(view)} />,
  progress: ({ competitors }) => words.progress(competitors.length),
  tell: (event) => tellScores(words, event),

  finishers(view) {
    const competitors = competitorsOf(view);
    return standingsOf(competitors).map(({ competitor, place, total }) => {
      const { name, brand, badge } = itemAt(competitors, competitor);
      const standing = text.championship.standing(brand, total);
      return { name, badge, place, hasWon: place === 1, standing };
    });
  },
};
