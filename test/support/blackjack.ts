/** Blackjack on the real server, from a seed that the test has chosen. */
import assert from "node:assert/strict";
import type { Card } from "../../games/blackjack/rules/cards.ts";
import blackjack from "../../games/blackjack/rules/index.ts";
import type { BlackjackAction } from "../../games/blackjack/rules/rules.ts";
import type { BlackjackView } from "../../games/blackjack/rules/schema.ts";
import { Random, seedFromText } from "../../shared/kit/random.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { createParty, type Guest } from "./guests.ts";
import type { TestServer } from "./server.ts";
import { Tab } from "./tabs.ts";

/** One deck makes the search for a seed quick. */
const DECKS = 1;

export const BET = { kind: "bet", amount: 100 } as const;

export class TableTab extends Tab<MatchView<BlackjackView>> {
  /** All that it has been sent, to be compared with another match's. */
  get received() {
    // The first frame is the handshake: a random token and the schema's types, with no state in it.
    const frames = this.frames.slice(1).map((frame) => frame.toString("hex"));
    return structuredClone({ frames, states: this.states, messages: this.messages });
  }

  /** Answers the seat's decision, as this tab last heard of it. */
  act(seat: number, action: BlackjackAction): Promise<Refusal | undefined> {
    return this.ask("act", { decision: this.state.seats[seat]?.decision, action });
  }

  async play(seat: number, ...actions: BlackjackAction[]): Promise<void> {
    for (const action of actions) assert.equal(await this.act(seat, action), undefined);
  }
}

/** The first seed whose cards, in the order of dealing, are as wanted. */
export function findSeed(isWanted: (cards: Card[], seed: string) => boolean): string {
  const options = blackjack.resolveOptions({ decks: DECKS });
  for (let number = 0; number < 500_000; number++) {
    const seed = seedFromText(String(number));
    const { shoe } = blackjack.setUp(1, options, new Random(seed));
    if (isWanted(shoe.cards.toReversed(), seed)) return seed;
  }
  return assert.fail("No seed deals such cards");
}

/** Ada, the host, and these others at a match with no turn timer, which nobody has opened yet. */
export function startBlackjack(server: TestServer, seed: string, ...others: string[]) {
  return startWith(server, { decks: String(DECKS) }, seed, others);
}

/** The same for a Showdown of one round, which is then the one with no cap. */
export function startShowdown(server: TestServer, seed: string, ...others: string[]) {
  return startWith(server, { mode: "showdown", rounds: "1" }, seed, others);
}

async function startWith(
  server: TestServer,
  options: Record<string, string>,
  seed: string,
  others: string[],
) {
  const ada = await createParty(server);
  const guests = [ada];
  for (const name of others) guests.push(await ada.invite(name));
  await ada.lobby.do("pick-game", { gameId: "blackjack" });
  for (const [key, value] of Object.entries(options))
    await ada.lobby.do("set-option", { key, value });
  await ada.lobby.do("set-turn-timer", { seconds: 0 });
  await ada.lobby.do("start");
  const { matchId } = ada;
  await server.awaitContributions();
  server.sql("UPDATE matches SET setup = json_set(setup, '$.seed', ?) WHERE id = ?", seed, matchId);
  return { ada, guests, matchId };
}

/** Without a guest, follows the watch link. */
export function openTable(server: TestServer, matchId: string, guest?: Guest): Promise<TableTab> {
  const request = guest ? { token: guest.membership.token } : {};
  return new TableTab().connect(server, `api/matches/${matchId}/connections`, request);
}
