import { FACE_DOWN, rankOf, suitOf, type Card } from "../../shared/games/blackjack/cards.ts";
import { pace, type BlackjackEvent } from "../../shared/games/blackjack/events.ts";
import { BETS, highestBet } from "../../shared/games/blackjack/house-rules.ts";
import { resolveOptions, type BlackjackOptions } from "../../shared/games/blackjack/options.ts";
import { apply, setUp, type BlackjackAction } from "../../shared/games/blackjack/rules.ts";
import type { BlackjackView, HandView } from "../../shared/games/blackjack/schema.ts";
import { advise } from "../../shared/games/blackjack/strategy.ts";
import type { ActionKind } from "../../shared/games/blackjack/table.ts";
import { follow, view } from "../../shared/games/blackjack/view.ts";
import { itemAt } from "../../shared/lists.ts";
import type { Random } from "../../shared/match/random.ts";
import { isRefused, type Refused } from "../../shared/refusal.ts";
import { tellBlackjack, tellHouseRules } from "../../shared/text/tell/blackjack.ts";
import { parseCount } from "../../shared/typed/numbers.ts";
import type { Console } from "./console.ts";

const SUITS = ["♠", "♥", "♦", "♣"];

type Wish = ActionKind | "hint" | "quit";

/** The loop knows only actions. Which letter means which belongs to the language. */
export async function playBlackjack(
  io: Console,
  chosen: Partial<BlackjackOptions>,
  random: Random,
): Promise<void> {
  const game = io.text.games.blackjack;
  const words = io.words.blackjack;
  const table = setUp(1, resolveOptions({ rounds: Infinity, ...chosen }), random);
  const player = itemAt(table.players, 0);
  const act = (action: BlackjackAction): BlackjackEvent[] | Refused =>
    apply(table, 0, action, random);
  const rules = tellHouseRules(game, table.options).map((rule) => `  ${rule}`);
  io.say(io.paint("yellow", game.title), `${words.houseRules}:`, ...rules);

  while (table.phase !== "over") {
    const before = view(table);
    if (table.phase === "betting") io.say("", game.standing(player.chips));
    const wish = await askWish(io, before);
    if (wish === "quit") break;
    if (wish === "hint") {
      io.say(game.advice(game.actions[advise(before, 0)]));
      continue;
    }
    const events = wish === "bet" ? await askBet(io, before, act) : act({ kind: wish });
    if (isRefused(events)) io.complain(events);
    else await show(io, before, events);
  }
  if (table.phase === "over" && player.chips < BETS.min) io.say(words.broke);
  io.say(words.leaving(game.standing(player.chips)));
}

async function askWish(io: Console, { players, phase, options }: BlackjackView): Promise<Wish> {
  const { keys, actions, hint } = io.text.games.blackjack;
  const { newGame, quit } = io.words.blackjack;
  const offers: { wish: Wish; key: string; label: string }[] = [
    ...itemAt(players, 0).legal.map((wish) =>
      wish === "bet" ? { wish, ...newGame } : { wish, key: keys[wish], label: actions[wish] },
    ),
    ...(options.hint && phase !== "betting"
      ? [{ wish: "hint" as const, key: keys.hint, label: hint }]
      : []),
    { wish: "quit", ...quit },
  ];
  const menu = offers.map(({ key, label }) => `[${key}] ${label}`).join("  ");
  return (await io.choose(`${menu} >`, offers)).wish;
}

function askBet(
  io: Console,
  { players }: BlackjackView,
  act: (action: BlackjackAction) => BlackjackEvent[] | Refused,
): Promise<BlackjackEvent[]> {
  const { chips, lastBet } = itemAt(players, 0);
  const most = highestBet(chips);
  const repeat = Math.min(lastBet, most);
  return io.ask<BlackjackEvent[]>(io.words.blackjack.bet(BETS.min, most, repeat), (typed) => {
    const amount = typed === "" ? repeat : parseCount(typed, "bet", { min: 0, max: Infinity });
    // The rules refuse a bet of 0, and say what is allowed.
    return act({ kind: "bet", amount: isRefused(amount) ? 0 : amount });
  });
}

async function show(io: Console, before: BlackjackView, events: BlackjackEvent[]): Promise<void> {
  let shown = before;
  for (const event of events) {
    shown = follow(shown, event);
    if (event.kind === "card" || event.kind === "reveal") {
      io.redraw(drawTable(io, shown));
      await io.pause(pace(event));
    } else if (!["round", "bet", "move"].includes(event.kind)) {
      io.say(tellBlackjack(io.text.games.blackjack, event, [io.words.blackjack.player]));
    }
  }
}

function drawTable(
  io: Console,
  { dealer, players, activeHand, activeSeat }: BlackjackView,
): string[] {
  const { you, handNumber } = io.words.blackjack;
  const { hands } = itemAt(players, 0);
  const isSplit = hands.length > 1;
  return [
    "",
    drawHand(io, io.text.games.blackjack.dealer, dealer),
    ...hands.map((hand, at) => {
      const isActive = isSplit && activeSeat === 0 && at === activeHand;
      return drawHand(io, isSplit ? handNumber(at + 1) : you, hand) + (isActive ? " ←" : "");
    }),
  ];
}

function drawHand(io: Console, whose: string, { cards, total, soft }: HandView): string {
  const game = io.text.games.blackjack;
  const drawCard = (card: Card): string => {
    if (card === FACE_DOWN) return io.paint("dim", "??");
    const face = itemAt(game.indices, rankOf(card) - 1) + itemAt(SUITS, suitOf(card));
    return io.paint(/[♥♦]/.test(face) ? "red" : "bold", face);
  };
  const worth = cards.length > 0 ? `  (${game.total(total, soft)})` : "";
  return `  ${whose.padEnd(8)}${cards.map(drawCard).join(" ")}${worth}`.trimEnd();
}
