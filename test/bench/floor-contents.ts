/** What the floor's rooms hold: next to nothing, or the real party and race in the protocol's own states. */
import { schema, t, type Schema } from "@colyseus/schema";
import spaceRace from "../../games/space-race/rules/index.ts";
import { random } from "../../server/random.ts";
import type { AnyGame, TurnGame } from "../../shared/kit/contract.ts";
import { makeSeed } from "../../shared/kit/random.ts";
import { matchSchemaFor } from "../../shared/match/schema.ts";
import { TurnMatch } from "../../shared/match/turn-match.ts";
import { runCommand, type CommandName } from "../../shared/party/commands.ts";
import { addPerson } from "../../shared/party/members.ts";
import { documentOf, makeParty, type Party } from "../../shared/party/party.ts";
import { PartySchema, type ChatLine } from "../../shared/party/schema.ts";
import type { Sitting } from "../../shared/party/sittings.ts";
import { viewParty } from "../../shared/party/view.ts";
import { isRefused } from "../../shared/refusal.ts";
import { Mirror } from "../../shared/wire/mirror.ts";
import { Ring } from "../../shared/wire/ring.ts";

export interface LobbyContent {
  state: Schema;
  join(): void;
  /** @returns what the match is made from */
  start(matchId: string): unknown;
  end(): void;
  document(): string;
}

export interface MatchContent {
  state: Schema;
  join(): void;
  act(action: unknown): void;
}

const EmptySitting = schema({ id: t.string() });
const EmptyLobby = schema({ sitting: t.ref(EmptySitting) });
const EmptyMatch = schema({ moves: t.uint16() });
const skip = () => undefined;

function emptyLobby(): LobbyContent {
  const state = new EmptyLobby();
  const start = (id: string) => void (state.sitting = new EmptySitting({ id }));
  return { state, join: skip, start, end: skip, document: () => "" };
}

function emptyMatch(): MatchContent {
  const state = new EmptyMatch({ moves: 0 });
  return { state, join: skip, act: () => state.moves++ };
}

const game = spaceRace as unknown as TurnGame;
const catalog = new Map([["space-race", game as AnyGame]]);
const chat = new Ring<ChatLine>();

function realLobby(): LobbyContent {
  const state = new PartySchema();
  const mirror = new Mirror(state);
  let party: Party = makeParty(catalog, "party", "CODE", "");
  const onlineIds = new Set<number>();
  const show = () => mirror.show(viewParty(party, chat, { onlineIds, now: Date.now() }));
  function obey(name: CommandName, newMatchId: string, sent: object): void {
    const circumstances = { memberId: party.hostId!, newMatchId, now: Date.now(), random };
    const outcome = runCommand(party, circumstances, name, sent);
    if (isRefused(outcome)) throw new Error(outcome.refusal.code);
    party = { ...outcome.party, sittings: outcome.party.sittings.slice(-1) };
    show();
  }
  return {
    state,
    join() {
      const name = `Player ${onlineIds.size}`;
      const person = addPerson(party, { name, age: "30", playsNext: true, tokenHash: makeSeed() });
      if (!isRefused(person)) onlineIds.add(person.id);
      show();
    },
    start(matchId) {
      obey("start", matchId, {});
      return party.sittings.at(-1);
    },
    end: () => obey("end-match", "", { matchId: party.sittings.at(-1)?.id }),
    document: () => documentOf(party),
  };
}

/** After the first state, only what a move or a join changes is looked at. */
function realMatch(setup: unknown): MatchContent {
  const { players } = setup as Sitting;
  const deal = { seats: players, options: { fuel: 200, singleStep: true }, seed: makeSeed() };
  const match = new TurnMatch(game, { ...deal, rulesVersion: 1 });
  const state = new (matchSchemaFor(game))();
  const seats = players.map(({ memberId, name, badge }, seat) => {
    const rest = { decision: 0, secondsLeft: 0, ping: 0, place: 0, hasWon: false, face: "" };
    return { memberId, name, badge, presence: "offline", isDue: seat === 0, ...rest };
  });
  const about = { game: "space-race", status: "playing", events: [], eventCount: 0, exhibits: [] };
  new Mirror(state).show({ ...about, seats, view: match.view });
  const shown = state as unknown as { seats: typeof seats; view: Schema } & Record<string, unknown>;
  const [board, events] = [new Mirror(shown.view), shown.events as string[]];
  let joined = 0;
  return {
    state,
    join: () => void (shown.seats[joined++]!.presence = "here"),
    act(action) {
      const [mover = 0] = match.due;
      if (isRefused(match.play(mover, action))) throw new Error("The move was refused");
      board.show(match.view);
      events.push(...match.events.slots.slice(events.length));
      shown.eventCount = events.length;
      const decision = match.decisionOf(mover);
      Object.assign(shown.seats[mover]!, { isDue: false, secondsLeft: 0, decision });
      for (const seat of match.due)
        Object.assign(shown.seats[seat]!, { isDue: true, secondsLeft: 120 });
    },
  };
}

export const CONTENTS = {
  empty: { lobby: emptyLobby, match: emptyMatch },
  real: { lobby: realLobby, match: realMatch },
};
