import type { Schema } from "@colyseus/schema";
import type { ZodMiniType } from "zod/mini";
import type { Awards } from "./awards.ts";
import type { Body } from "./live/geometry.ts";
import type { Input } from "./live/input.ts";
import type { Random } from "./random.ts";
import type { Refused } from "../refusal.ts";
import type { EventCodec, GameEvent } from "./events.ts";
import type { OptionRanges, Options as AnyOptions } from "./options.ts";
import type { Simulation } from "./simulation.ts";
import type { Work } from "./works.ts";

/** A place at the table, counted from 0. */
export type Seat = number;

export type SchemaClass = new () => Schema;

export interface Result {
  /** Each seat's place, from 1. Equals share a place, and a seat that was not ranked has 0. */
  places: number[];
  /** May be empty: coming first is not winning when nobody made it. */
  winners: Seat[];
  /** Where it is not the seats that are ranked: the names of those that are. */
  entrants?: string[];
}

/** What the side of a game's box says. */
export interface Box {
  minAge: number;
  minutes: number;
  minPlayers: number;
  maxPlayers: number;
  /** From 0 to 100. */
  rating: number;
}

/** Something that each player chooses for themselves in the lobby. */
export interface SeatPick {
  /** The option that gets the choices, as a list by seat. */
  readonly option: string;
  readonly choices: readonly string[];
  refuse(taken: readonly string[], choice: string): Refused | undefined;
}

/** A stretch of a turn game that everybody plays at once, against one clock. */
export interface Phase {
  /** Differs from that of every phase before it. */
  key: number;
  seconds: number;
  /** It is only watched, so its clock is not shown, and the host's extra time leaves it alone. */
  isShow?: boolean;
}

/** A question to the crowd. It is counted as its phase's time runs out. */
export interface Ballot {
  key: number;
  choices: number;
}

/** Of a game that is played with prompts. The host deals them, so that a party sees none twice. */
export interface PromptRules<State, Event> {
  /** The game's own, by the choices of its option `language`. */
  readonly packs: Readonly<Record<string, readonly string[]>>;
  /** Checks and tidies one that a guest has typed. */
  parse(typed: string): string | Refused;
  /** How many it needs before it can go on. Until they come, it has no clock and nobody is due. */
  wanted(state: State): number;
  /** They are logged, so the packs can change without a new `rulesVersion`. */
  deal(state: State, prompts: readonly string[], random: Random): Event[];
}

/** Of a game in which people write or draw. Views and events are to hold none of that. */
export interface WorkRules<State, Action> {
  madeBy(action: Action): Work | undefined;
  /** What everybody is shown just now, prompts included. A view names one by its index here. */
  onShow(state: State): Work[];
  /** What the phase is about. If the host hides any of it, the phase's time is up at once. */
  subjects?(state: State): Work[];
}

/** Of a game that has room for those who come after its start. */
export interface LatecomerRules<State, Event> {
  /** Asked before prompts are dealt, so the start of a round can be the moment for both. */
  areLetIn(state: State): boolean;
  /** Adds one seat, after the others. */
  seat(state: State): Event[];
}

/** What a seat knows besides the view. */
export interface Known<Options, Secret> {
  options: Options;
  secret: Secret | undefined;
}

/** Rules are deterministic functions over plain data. They know no clock, network, screen or `Intl`. */
interface Game<Options extends AnyOptions, State, View, Event extends GameEvent> {
  /** Raised when a change to the logic would replay an old record differently. */
  readonly rulesVersion: number;
  readonly box: Box;
  readonly optionRanges: OptionRanges;
  /** The count, such as `rounds`, by which a match is longer or shorter than its box says. */
  readonly lengthOption?: string;
  /** With one, a patch holds only what has changed. Without, the view is sent whole, as JSON. */
  readonly ViewSchema?: SchemaClass;
  readonly events: EventCodec<Event>;
  readonly simulation?: Simulation<Options>;
  readonly pick?: SeatPick;
  /** Its one seat is whoever is host, with no timer, bot or age check. */
  readonly isKeptByHost?: true;
  /** Even seats play odd ones. */
  readonly hasTeams?: true;

  /** Fills in all that the host did not choose. The match's record keeps the outcome. */
  resolveOptions(chosen: Partial<Options>): Options;
  /** For a game of two: what its matches are played with in a knock-out, if it has one. */
  forKnockOut?(chosen: Partial<Options>): Partial<Options>;
  /** `rulesVersion` is the record's. Without one it is a new match, on the latest rules. */
  setUp(seats: number, options: Options, random: Random, rulesVersion?: number): State;
  /** What anybody may see. One view serves every player and spectator. */
  view(state: State): View;
  result(state: State): Result | undefined;
}

export interface TurnGame<
  Options extends AnyOptions = AnyOptions,
  State = unknown,
  View extends object = object,
  Action = unknown,
  Event extends GameEvent = GameEvent,
  Secret = unknown,
> extends Game<Options, State, View, Event> {
  readonly kind: "turn";
  readonly actionShape: ZodMiniType<Action>;

  /** The seats that have a decision to make. */
  due(state: State): Seat[];
  /** Whether the due seats face one decision together, which the first to act makes for all. */
  isOneForAll?(state: State): boolean;
  /**
   * Checks and tidies typed text, and gives the action to apply and log. A replay skips it, so it
   * may use `Intl`, and may change without a new `rulesVersion`. It leaves the state alone.
   */
  parseAction?(state: State, seat: Seat, action: Action): Action | Refused;
  /** Called only for a due seat. Changes the state in place, unless it refuses. */
  apply(state: State, seat: Seat, action: Action, random: Random): Event[] | Refused;

  /**
   * What this seat alone may see, as plain JSON. Views, events and `due` are public, so where being
   * waited for would give something away, have everybody act.
   */
  secret?(state: State, seat: Seat): Secret | undefined;

  /** While there is one, its clock takes the place of the turn timer. It runs if nobody is due too. */
  phase?(state: State): Phase | undefined;
  /** Ends the phase, and decides for those who are still due. */
  timeUp?(state: State, random: Random): Event[];

  /** Only during a phase. Members without a seat can vote, and change their vote until it is counted. */
  ballot?(state: State): Ballot | undefined;
  /** Without one, those who have a seat have no vote. */
  mayVote?(this: void, view: View, seat: Seat, choice: number): boolean;
  /** Is handed the votes for each choice, just before `timeUp`. */
  applyVotes?(state: State, counts: readonly number[], random: Random): Event[];

  readonly prompts?: PromptRules<State, Event>;
  readonly works?: WorkRules<State, Action>;
  readonly latecomers?: LatecomerRules<State, Event>;

  /** A game without one is offered no bots. */
  botAction?(
    this: void,
    view: View,
    seat: Seat,
    random: Random,
    known: Known<Options, Secret>,
  ): Action;
  /** What is played for someone who is away. A game without one always waits for its people. */
  safeAction?(view: View, seat: Seat, random: Random, known: Known<Options, Secret>): Action;
  /** How long a screen takes to show an event, in ms. Bots and the turn timer wait for it. */
  pace(event: Event): number;
}

export interface LiveView<Craft extends Body = Body> {
  /** How many steps have been taken. */
  tick: number;
  /** What each seat steers. A craft holds numbers only: all that its own movement depends on. */
  crafts: Craft[];
  /** In a game that has `steerers`, what that gives. The crafts then go by this list, not by seat. */
  steerers?: Seat[];
}

/**
 * Asked once a tick, and may remember. While its seat steers nothing, all but a `tapAt` is ignored.
 * Typed as a method, so that the catalog can hold any game's.
 */
export type Pilot<View> = { steer(view: View): Input }["steer"];

export interface LiveGame<
  Options extends AnyOptions = AnyOptions,
  State = unknown,
  View extends LiveView = LiveView,
  Event extends GameEvent = GameEvent,
> extends Game<Options, State, View, Event> {
  readonly kind: "live";
  /** Prediction works on the schema's `crafts`, so a live game cannot do without. */
  readonly ViewSchema: SchemaClass;

  /**
   * One tick. A craft moves once for each of its seat's inputs: usually one, none while they are
   * late, and two to catch up. Whatever is done to a craft goes on regardless.
   */
  step(state: State, inputs: readonly (readonly Input[])[], random: Random): Event[];
  /**
   * For a game in which not everybody steers: the seat that steers each craft just now. The other
   * seats tap. They have an input only on the tick of a `tap`, and the match never waits for them.
   */
  steerers?(state: State): readonly Seat[];
  /** Whether all that led to an event must be stored before anybody sees it. */
  isMilestone(event: Event): boolean;
  /** A game without one is offered no bots, and the craft of someone who is away is left alone. */
  makeBot?(this: void, options: Options, seat: Seat, random: Random): Pilot<View>;
}

/** What the host adds to a game's rules as it loads them. */
interface FromFolder {
  /** Its other modes, by name. They are gathered from the folders inside the game's. */
  readonly modes?: ReadonlyMap<string, AnyGame>;
  /** In Node, the part that its manifest names so. A page fetches that by itself. */
  readonly awards?: Awards;
  /** Whether its manifest names a demonstration. */
  readonly hasDemo?: boolean;
}

export type AnyGame = (TurnGame | LiveGame) & FromFolder;

/** The games that a server has, by id, in the order that the lobby shows them. */
export type Catalog = ReadonlyMap<string, AnyGame>;

export function hasBots(game: AnyGame): boolean {
  return (game.kind === "turn" ? game.botAction : game.makeBot) !== undefined;
}

/** The seat that steers each of a view's crafts. */
export function steerersIn({ crafts, steerers }: LiveView): Seat[] {
  return steerers ?? crafts.map((_, seat) => seat);
}

/** Whether a match can go on without one of its people. */
export function canDoWithout(game: AnyGame): boolean {
  return game.kind === "live" || game.safeAction !== undefined;
}
