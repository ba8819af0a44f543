import "./office.css";
import { range } from "#kit/rules";
import { defineScreen } from "#kit/screen";
import type { LostAction } from "../rules/actions.ts";
import type { LostEvent } from "../rules/events.ts";
import type { LostSecret, LostView } from "../rules/view.ts";
import { tell } from "../text/tell.ts";
import { Board } from "./board.tsx";
import { Controls } from "./controls.tsx";
import { Entry } from "./entry.tsx";
import { Panel } from "./panel.tsx";
import { Summary } from "./summary.tsx";
import { words } from "./words.ts";

const standing = ({ scores }: LostView, seat: number): string => words.inPoints(scores[seat] ?? 0);

export default defineScreen<LostView, LostAction, LostEvent, LostSecret>({
  isShow: true,
  Board,
  Controls,
  Panel,
  Summary,
  standing,
  status: (view, seat) =>
    view.phase !== "reveal" && view.artists.some((artist) => artist.seat === seat)
      ? words.straightFace
      : standing(view, seat),
  tell: (event, names) => tell(words, event, names),
  progress: ({ round, rounds }) => words.round(round, rounds),
  ballotPaper: ({ choices }) => ({
    className: "lp-entries",
    question: words.whichFunniest,
    choices: range(choices).map((choice) => <Entry key={choice} choice={choice} />),
  }),
});
