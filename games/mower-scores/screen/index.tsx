import "./sheet.css";
import { itemAt, standingsOf } from "#kit/rules";
import { common, defineSheetScreen, FullStandings } from "#kit/screen";
import { events, type ScoresEvent } from "../rules/events.ts";
import type { ScoresAction } from "../rules/rules.ts";
import type { ScoreSheet } from "../rules/schema.ts";
import { tellScores } from "../text/tell.ts";
import { words } from "./words.ts";
import { competitorsOf } from "./competitors.ts";
import { Sheet } from "./sheet.tsx";

export default defineSheetScreen<ScoreSheet, ScoresAction, ScoresEvent>({
  events,
  Sheet,
  Panel: ({ seats }) => <p class="hint">{words.keeper(seats[0]?.name ?? "")}</p>,
  Summary: ({ view }) => (
    <FullStandings fileName={words.fileName} competitors={competitorsOf(view)} />
  ),
  progress: ({ competitors }) => words.progress(competitors.length),
  tell: (event) => tellScores(words, event),

  finishers(view) {
    const competitors = competitorsOf(view);
    return standingsOf(competitors).map(({ competitor, place, total }) => {
      const { name, brand, badge, face } = itemAt(competitors, competitor);
      const standing = common.standings.standing(brand, total);
      return { name, badge, face, place, hasWon: place === 1, standing };
    });
  },
});
