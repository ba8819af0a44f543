import assert from "node:assert/strict";
import type { Schema } from "@colyseus/schema";
import type { LiveGame, LiveView, Pilot, TurnGame } from "../../shared/kit/contract.ts";
import { steerersIn } from "../../shared/kit/contract.ts";
import type { Options } from "../../shared/kit/options.ts";
import type { Input } from "../../shared/kit/live/input.ts";
import { seedFromText, type Random } from "../../shared/kit/random.ts";
import { range } from "../../shared/lists.ts";
import { idInMode } from "../../shared/match/modes.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { unpackView } from "../../shared/match/unpack-view.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { gameById } from "../support/catalog.ts";
import { Line, type Venue } from "./line.ts";
import type { MatchLedger } from "./match-ledger.ts";
import type { PartyLedger } from "./party-ledger.ts";
import type { Pick } from "./plans.ts";

/** How many times faster than real time the server's clock runs. */
export const PACE = 5;
export const BEAT_MS = 20;
const INPUTS_PER_BEAT = (PACE * 60 * BEAT_MS) / 1000;

interface Table {
  id: string;
  seat: number;
  line: Line<MatchView>;
  ledger: MatchLedger;
  options?: Options;
  pilot?: Pilot<LiveView>;
  isActing?: boolean;
}

/** A member who plays every match, chats and brings snacks, whatever happens to the server. */
export class Player {
  readonly lobby: Line<PartyView>;
  table: Table | undefined;
  private readonly venue: Venue;
  private readonly membership: Membership;
  private readonly ledger: PartyLedger;
  private readonly random: Random;
  private texts = 0;

  constructor(venue: Venue, membership: Membership, ledger: PartyLedger, random: Random) {
    this.venue = venue;
    this.membership = membership;
    this.ledger = ledger;
    this.random = random;
    this.lobby = new Line(venue, "connections", membership.token, (view, life) => {
      ledger.see(view, life);
      this.follow(view);
    });
  }

  get token(): string {
    return this.membership.token;
  }

  /** For an evening's next game. With anybody away, one vote might be the last. */
  get mayVote(): boolean {
    const { view } = this.lobby;
    if (!view?.evening.choices.length) return false;
    const people = [...view.members].filter(({ isBot }) => !isBot);
    const me = people.find(({ name }) => name === this.membership.name);
    const hasVoted = [...view.evening.votes].some(({ memberId }) => memberId === me?.id);
    return !hasVoted && people.every(({ isOnline }) => isOnline);
  }

  /** Always for the same choice, so that a vote which is sent again changes nothing. */
  async voteForGame(): Promise<"started" | undefined> {
    const { lobby } = this;
    const { evening, hostId, members } = lobby.view!;
    const isHost = members.find(({ id }) => id === hostId)?.name === this.membership.name;
    const gameId = [...evening.choices].at(isHost ? 0 : -1);
    const isGranted = await lobby.ask("vote-game", { gameId });
    return isGranted && lobby.view?.sitting?.status === "playing" ? "started" : undefined;
  }

  async play(picks: readonly Pick[]): Promise<void> {
    const { table } = this;
    const state = table?.line.view;
    if (!table || state?.status !== "playing" || table.seat === -1) return;
    const game = gameById(idInMode(state.game, state.mode));
    const pick = picks.find(({ gameId }) => gameId === state.game)!;
    const options = (table.options ??= game.resolveOptions(pick.options));
    if (game.kind === "live") this.steer(game, table, state, options);
    else await Promise.all([this.act(game, table, state, options), this.vote(game, table, state)]);
  }

  async mingle(): Promise<void> {
    const { lobby, ledger, membership } = this;
    if (!lobby.view) return;
    const text = `${membership.name} ${this.texts++}`;
    const snack = [...lobby.view.snacks].find(({ provider }) => provider === membership.name);
    if (this.random.below(2) === 0) {
      if (await lobby.ask("say", { text })) assert.ok(ledger.chat.has(text));
    } else if (snack) {
      const { id: snackId, description } = snack;
      if (ledger.snacks.get(description) !== "gone") ledger.snacks.set(description, "in-doubt");
      if (await lobby.ask("take-back-snack", { snackId })) ledger.snacks.set(description, "gone");
    } else if (await lobby.ask("add-snack", { description: text, cost: "1.50" })) {
      assert.ok(ledger.snacks.has(text));
    }
  }

  async goHome(): Promise<void> {
    this.table?.line.hangUp();
    await this.lobby.leave();
  }

  hangUp(): void {
    this.lobby.hangUp();
    this.table?.line.hangUp();
  }

  private follow({ sitting }: PartyView): void {
    if (!sitting || sitting.id === this.table?.id) return;
    const { id } = sitting;
    const { token, name } = this.membership;
    const ledger = this.ledger.matches.get(id)!;
    const seat = [...sitting.players].findIndex((player) => player.name === name);
    const randomness = seedFromText(`${id} ${name}`);
    void this.lobby
      .ask("contribute", { matchId: id, randomness })
      .then((isTaken) => isTaken && ledger.witness.contributions.push({ seat, randomness }));

    this.table?.line.hangUp();
    const see = ledger.see.bind(ledger);
    const line = new Line(this.venue, `matches/${id}/connections`, token, see);
    this.table = { id, seat, ledger, line };
  }

  private async act(
    game: TurnGame,
    table: Table,
    state: MatchView,
    options: Options,
  ): Promise<void> {
    const { seat, line, ledger } = table;
    const { isDue, decision } = state.seats[seat]!;
    if (!isDue || table.isActing || this.random.below(4) > 0) return;
    const { secret, step = Infinity } = line.secret ?? {};
    if (game.secret) {
      // A secret comes just ahead of its patch.
      if (step > state.step) return;
      ledger.seeSecret(seat, state.step, secret);
    }
    const advice = game.botAction?.(viewIn(game, state), seat, this.random, { options, secret });
    const action = inOwnWords(advice as object, `words ${seat} of ${decision}`);
    const [key, spelt] = [`${seat}/${decision}`, JSON.stringify(action)];
    ledger.sent.set(key, [...(ledger.sent.get(key) ?? []), spelt]);
    table.isActing = true;
    if (await line.ask("act", { decision, action })) {
      assert.ok(!ledger.acknowledged.has(key), "One decision was acknowledged twice");
      ledger.acknowledged.set(key, spelt);
    }
    table.isActing = false;
  }

  /** Now and then, since a ballot's votes are not stored until they are counted. */
  private async vote(game: TurnGame, { seat, line }: Table, state: MatchView): Promise<void> {
    if (!state.ballot || this.random.below(8) > 0) return;
    const { key, choices } = state.ballot;
    const choice = range(choices).find((it) => game.mayVote?.(viewIn(game, state), seat, it));
    if (choice !== undefined) await line.ask("vote", { key, choice });
  }

  private steer(game: LiveGame, table: Table, state: MatchView, options: Options): void {
    const { room } = table.line;
    if (!room?.connection.isOpen) return;
    const view = (state.view as Schema).toJSON() as LiveView;
    const handle = room.input<Input>();
    table.pilot ??= game.makeBot!(options, table.seat, this.random);
    if (!steerersIn(view).includes(table.seat)) {
      const { tap } = table.pilot(view);
      if (tap) void table.line.ask("tap", tap);
      return;
    }
    for (let sent = 0; sent < INPUTS_PER_BEAT; sent++) {
      Object.assign(handle.data, table.pilot(view));
      handle.send();
    }
  }
}

function viewIn(game: TurnGame, state: MatchView): object {
  return game.ViewSchema ? (state.view as Schema).toJSON() : unpackView(state).view;
}

/** What is marked as a bot's wins no prize, and so would never come to a ballot. */
function inOwnWords(advice: object, text: string): object {
  const fields = Object.entries(advice).filter(([name]) => !["isStock", "isBot"].includes(name));
  return { ...Object.fromEntries(fields), ...("text" in advice && { text }) };
}
