import {
  defineTerminal,
  isRefused,
  itemAt,
  parseCount,
  type Random,
  type Refused,
  type Terminal,
} from "#kit/rules";
import { FACE_DOWN, rankOf, suitOf, type Card } from "../rules/cards.ts";
import { pace, type BlackjackEvent } from "../rules/events.ts";
import { BETS, highestBet } from "../rules/house-rules.ts";
import { resolveOptions, type BlackjackOptions } from "../rules/options.ts";
import { apply, setUp, type BlackjackAction } from "../rules/rules.ts";
import type { BlackjackView, HandView } from "../rules/schema.ts";
import { advise } from "../rules/strategy.ts";
import type { ActionKind } from "../rules/table.ts";
import { follow, view } from "../rules/view.ts";
import { tellBlackjack, tellHouseRules } from "../text/tell.ts";
import type sentences from "../text/en.ts";
import { en } from "./en.ts";
import { sv } from "./sv.ts";

type Console = Terminal<typeof sentences, typeof en>;

const SUITS = ["♠", "♥", "♦", "♣"];

type Wish = ActionKind | "hint" | "quit";

export default defineTerminal({ prompts: { en, sv }, play });

/** The loop knows only actions. Which letter means which belongs to the language. */
async function play(io: Console, chosen: Partial<BlackjackOptions>, random: Random): Promise<void> {
  const game = io.words;
  const words = io.prompts;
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
  const { keys, actions, hint } = io.words;
  const { newGame, quit } = io.prompts;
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
  return io.ask<BlackjackEvent[]>(io.prompts.bet(BETS.min, most, repeat), (typed) => {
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
      io.say(tellBlackjack(io.words, event, [io.prompts.player]));
    }
  }
}

function drawTable(
  io: Console,
  { dealer, players, activeHand, activeSeat }: BlackjackView,
): string[] {
  const { you, handNumber } = io.prompts;
  const { hands } = itemAt(players, 0);
  const isSplit = hands.length > 1;
  return [
    "",
    drawHand(io, io.words.dealer, dealer),
    ...hands.map((hand, at) => {
      const isActive = isSplit && activeSeat === 0 && at === activeHand;
      return drawHand(io, isSplit ? handNumber(at + 1) : you, hand) + (isActive ? " ←" : "");
    }),
  ];
}

function drawHand(io: Console, whose: string, { cards, total, soft }: HandView): string {
  const game = io.words;
  const drawCard = (card: Card): string => {
    if (card === FACE_DOWN) return io.paint("dim", "??");
    const face = itemAt(game.indices, rankOf(card) - 1) + itemAt(SUITS, suitOf(card));
    return io.paint(/[♥♦]/.test(face) ? "red" : "bold", face);
  };
  const worth = cards.length > 0 ? `  (${game.total(total, soft)})` : "";
  return `  ${whose.padEnd(8)}${cards.map(drawCard).join(" ")}${worth}`.trimEnd();
}
