import "../../screen/blackjack.css";
import "./showdown.css";
import { itemAt } from "#kit/rules";
import { defineScreen } from "#kit/screen";
import type { BlackjackAction } from "../../rules/rules.ts";
import { Summary } from "../../screen/panel.tsx";
import { words as classic } from "../../screen/words.ts";
import { events, pace, type ShowdownEvent } from "../rules/events.ts";
import type { SecretBet, ShowdownView } from "../rules/schema.ts";
import { follow } from "../rules/view.ts";
import { Controls } from "./controls.tsx";
import { Panel } from "./panel.tsx";
import { makeScene } from "./scene/index.ts";
import { tellGap } from "./standing.ts";
import { tell } from "./words.ts";

export default defineScreen<ShowdownView, BlackjackAction, ShowdownEvent, SecretBet>({
  events,
  pace,
  follow,
  makeScene,
  Panel,
  Controls,
  Summary,
  tell,
  progress: ({ round, options }) => classic.round(round, options.rounds),
  status: tellGap,
  standing: ({ players }, seat) => classic.standing(itemAt(players, seat).chips),
});
