import type { Container, Size } from "pixi.js";
import type { Beat } from "./beats.ts";
import type { Easel } from "./easel.ts";
import type { Stage } from "./stage.ts";

interface Painted {
  readonly view: Container;
  /** Moves what is only decoration. */
  advance(seconds: number): void;
}

/** A turn game's board, which rests between events. A `Still` is what it shows then, as JSON. */
export class RestingBoard<Board extends Painted, Still> {
  /** A resize replaces it, even in mid-event, so read it anew in each frame. */
  board!: Board;
  still: Still | undefined;
  readonly #stage: Stage;
  readonly #park: (board: Board, still: Still) => void;
  #playing: AbortController | undefined;

  constructor(
    stage: Stage,
    build: (screen: Size, easel: Easel) => Board,
    park: (board: Board, still: Still) => void,
  ) {
    this.#stage = stage;
    this.#park = park;
    stage.compose((root, screen, easel) => {
      this.board = build(screen, easel);
      root.addChild(this.board.view);
      if (this.still) park(this.board, this.still);
    });
    stage.onAmbient((seconds) => this.board.advance(seconds));
  }

  /** As `rest`, but an unrelated patch does not wake the board. */
  show(still: Still): void {
    if (this.#playing || JSON.stringify(still) !== JSON.stringify(this.still)) this.rest(still);
  }

  /** At once, cutting short any animation. */
  rest(still: Still): void {
    this.#playing?.abort();
    this.#playing = undefined;
    this.still = still;
    // A destroyed stage takes the board with it, and may do so in mid-event.
    if (this.board.view.destroyed) return;
    this.#park(this.board, still);
    this.#stage.redraw();
  }

  /** Plays the beats and comes to rest, unless it is cut short. */
  async play(beats: readonly Beat[], after: Still): Promise<void> {
    this.#playing?.abort();
    const { signal } = (this.#playing = new AbortController());
    await this.#stage.animate(beats, signal);
    if (!signal.aborted) this.rest(after);
  }
}
