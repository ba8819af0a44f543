import type { Beat } from "#kit/screen";
import type { Board } from "../../../screen/scene/board.ts";
import { glide, type Motion } from "../../../screen/scene/glide.ts";
import type { Piece } from "../../../screen/scene/piece.ts";
import type { Groups } from "./arrange.ts";
import type { Layout } from "./layout.ts";

type Animate = (beats: readonly Beat[], signal: AbortSignal) => Promise<void>;

interface Journey {
  pieces: readonly Piece[];
  readonly stop: AbortController;
}

/** Moves each group of pieces in its own time, so that twelve hands can take cards at once. */
export class Traffic {
  readonly board: Board<Layout>;
  readonly #animate: Animate;
  /** Where everything is, or is bound for. */
  #groups: Groups = new Map();
  /** By group, the latest last. */
  readonly #journeys = new Map<string, Journey>();

  constructor(board: Board<Layout>, animate: Animate) {
    this.board = board;
    this.#animate = animate;
  }

  find(key: string): Piece | undefined {
    return [...this.#groups.values()].flat().find((piece) => piece.key === key);
  }

  /** Leaves alone a group that is already on its way there. Says whether anything has changed. */
  jump(groups: Groups): boolean {
    const changed = this.#aimFor(groups);
    for (const [name] of changed) this.#halt(name);
    if (changed.length > 0) this.#rest();
    return changed.length > 0;
  }

  /** `rename` gives pieces the keys that they will have, where those change on the way. */
  glide(groups: Groups, ms: number, rename = (pieces: readonly Piece[]) => pieces): void {
    this.board.expect([...groups.values()].flat());
    for (const [name, before, after] of this.#aimFor(groups)) {
      void this.send(name, glide(this.board.layout, rename(before), after), ms);
    }
  }

  /** A name that is no group's leaves nothing behind. */
  async send(name: string, motion: Motion, ms: number): Promise<void> {
    this.#halt(name);
    const journey = { pieces: motion(0), stop: new AbortController() };
    this.#journeys.set(name, journey);
    const draw = (progress: number): void => {
      journey.pieces = motion(progress);
      // Once a frame, when all have moved.
      const isLatest = [...this.#journeys.values()].at(-1) === journey;
      if (isLatest && !this.board.view.destroyed) this.board.draw(this.#pieces());
    };
    await this.#animate([{ ms, draw }], journey.stop.signal);
    if (journey.stop.signal.aborted) return;
    this.#journeys.delete(name);
    if (this.#journeys.size === 0) this.#rest();
  }

  #aimFor(groups: Groups): [name: string, before: readonly Piece[], after: readonly Piece[]][] {
    const earlier = this.#groups;
    this.#groups = groups;
    return [...groups].flatMap(([name, after]) => {
      const before = earlier.get(name) ?? [];
      const isSame = before === after || looksOf(before) === looksOf(after);
      return isSame ? [] : [[name, before, after]];
    });
  }

  #halt(name: string): void {
    this.#journeys.get(name)?.stop.abort();
    this.#journeys.delete(name);
  }

  #rest(): void {
    // A resize or a destroyed stage takes the board with it, and may do so in mid-deal.
    if (!this.board.view.destroyed) this.board.rest(this.#pieces());
  }

  #pieces(): Piece[] {
    const still = [...this.#groups].filter(([name]) => !this.#journeys.has(name));
    const moving = [...this.#journeys.values()];
    return [...still.flatMap(([, pieces]) => pieces), ...moving.flatMap(({ pieces }) => pieces)];
  }
}

function looksOf(pieces: readonly Piece[]): string {
  return JSON.stringify(pieces.map(({ key, art, x, y }) => [key, art.id, art.scale, x, y]));
}
