import "./studio.css";
import "./ballot.css";
import { defineScreen } from "#kit/screen";
import { events, type YesButEvent } from "../rules/events.ts";
import type { Action } from "../rules/show.ts";
import { mayVote, type Secret, type ShowView } from "../rules/view.ts";
import { tell } from "../text/tell.ts";
import { Board } from "./board.tsx";
import { Controls } from "./controls.tsx";
import { Panel } from "./panel.tsx";
import { PitchWords } from "./pitch-words.tsx";
import { Summary } from "./summary.tsx";
import { words } from "./words.ts";

export default defineScreen<ShowView, Action, YesButEvent, Secret>({
  isShow: true,
  events,
  Board,
  Controls,
  Panel,
  Summary,
  mayVote,
  tell: (event, names) => tell(words, event, names),
  progress: ({ round, rounds }) => words.round(round, rounds),
  standing: ({ points }, seat) => words.inPoints(points[seat] ?? 0),
  ballotPaper: ({ nominees, language }) => ({
    className: "yb-ballot",
    question: words.whichFunniest,
    choices: nominees.map((_, at) => <PitchWords key={at} at={at} language={language} />),
  }),
});
