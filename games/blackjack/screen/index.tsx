import "./blackjack.css";
import { itemAt } from "#kit/rules";
import { defineScreen } from "#kit/screen";
import { events, pace, type BlackjackEvent } from "../rules/events.ts";
import type { BlackjackAction } from "../rules/rules.ts";
import type { BlackjackView } from "../rules/schema.ts";
import { follow } from "../rules/view.ts";
import { tellBlackjack, tellHouseRules } from "../text/tell.ts";
import { words } from "./words.ts";
import { Controls } from "./controls.tsx";
import { Panel, Summary } from "./panel.tsx";
import { makeScene } from "./scene/index.ts";

export default defineScreen<BlackjackView, BlackjackAction, BlackjackEvent>({
  events,
  pace,
  follow,
  makeScene,
  Panel,
  isAllOnBoard: true,
  Controls,
  briefing: ({ options }) => tellHouseRules(words, options).join(" "),
  progress: ({ round, options }) => words.round(round, options.rounds),
  tell: (event, names) => tellBlackjack(words, event, names),
  status({ players, dealer }, seat) {
    const { chips, hands } = itemAt(players, seat);
    const totals = hands
      .filter(({ total }) => total > 0)
      .map((it) => words.total(it.total, it.soft));
    const against =
      dealer.total > 0 &&
      totals.length > 0 &&
      words.against(totals.join(" / "), String(dealer.total));
    return [against, words.standing(chips)].filter(Boolean).join(" · ");
  },
  standing: ({ players }, seat) => words.standing(itemAt(players, seat).chips),
  Summary,
});
