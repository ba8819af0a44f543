import "./blackjack.css";
import { events, pace, type BlackjackEvent } from "../../../shared/games/blackjack/events.ts";
import type { BlackjackAction } from "../../../shared/games/blackjack/rules.ts";
import type { BlackjackView } from "../../../shared/games/blackjack/schema.ts";
import { follow } from "../../../shared/games/blackjack/view.ts";
import { itemAt } from "../../../shared/lists.ts";
import { tellBlackjack, tellHouseRules } from "../../../shared/text/tell/blackjack.ts";
import { text } from "../../text.ts";
import { Chart } from "../../ui/game-parts/chart.tsx";
import type { TurnScreen } from "../contract.ts";
import { Controls } from "./controls.tsx";
import { Panel } from "./panel.tsx";
import { makeScene } from "./scene/index.ts";

const words = text.games.blackjack;

export const screen: TurnScreen<BlackjackView, BlackjackAction, BlackjackEvent> = {
  kind: "turn",
  events,
  pace,
  follow,
  makeScene,
  Panel,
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
  Summary: ({ view, seats }) => (
    <Chart
      title={words.chart}
      series={view.players.map(({ history }) => history)}
      players={seats}
    />
  ),
};
