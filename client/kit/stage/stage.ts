import "pixi.js/unsafe-eval";
import { autoDetectRenderer, Container, Ticker, type Renderer, type Size } from "pixi.js";
import { animate, type Beat } from "./beats.ts";
import { Clock } from "./clock.ts";
import { Easel, loadFont } from "./easel.ts";
import { INK } from "./paint.ts";
import { watchResizing } from "./resizing.ts";

/** Fills `root` for a screen of the given size in CSS pixels, with art from `easel`. */
type Compose = (root: Container, screen: Size, easel: Easel) => void;

export interface Stage {
  /** Composes now, and afresh on an emptied root after a resize or a lost WebGL context. */
  compose(compose: Compose): void;
  /** Drives decoration, such as swirls and sparks. It winds down at rest; see `Clock`. */
  onAmbient(advance: (seconds: number) => void): void;
  /** Plays beats one after another. Resolves early if `signal` aborts or the stage is destroyed. */
  animate(beats: readonly Beat[], signal: AbortSignal): Promise<void>;
  /** Shows a change that was made outside an animation. */
  redraw(): void;
}

/** A stage as the page that opened it has it. */
export interface OpenStage extends Stage {
  /** How many times faster than their own pace animations run, from the next one on. */
  setTempo(tempo: number): void;
  /** Draws a frame at once, for a scene that is driven from outside. `arrange` lays it out. */
  drawNow(arrange: () => void): void;
  destroy(): void;
}

export async function openStage(host: HTMLElement): Promise<OpenStage> {
  const [renderer] = await Promise.all([openRenderer(), loadFont()]);
  const { canvas } = renderer;
  const root = new Container();
  const lifetime = new AbortController();
  const clock = new Clock(draw);
  let compose: Compose | undefined;
  let easel: Easel | undefined;
  let tempo = 1;
  let isStale = false;
  let arrange: (() => void) | undefined;

  function clear(): void {
    for (const child of root.removeChildren()) child.destroy({ children: true });
    easel?.destroy();
  }

  function recompose(): void {
    // A hidden host has no size, but its scene must still take views and events.
    const screen = { width: host.clientWidth || 1, height: host.clientHeight || 1 };
    isStale = false;
    clear();
    renderer.resize(screen.width, screen.height, devicePixelRatio);
    easel = new Easel(devicePixelRatio);
    compose?.(root, screen, easel);
  }

  function draw(): void {
    if (isStale) recompose();
    arrange?.();
    renderer.render(root);
  }

  /** A driven scene needs no frames from the clock, but its last one must outlast a resize. */
  function wake(): void {
    if (!arrange) return clock.wake();
    requestAnimationFrame(() => isStale && !lifetime.signal.aborted && draw());
  }

  function invalidate(): void {
    isStale = true;
    wake();
  }

  canvas.setAttribute("aria-hidden", "true");
  Object.assign(canvas.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
  // When the GPU is reset, the easel's canvases may be wiped along with the context.
  canvas.addEventListener("webglcontextrestored", invalidate, { signal: lifetime.signal });
  host.append(canvas);
  watchResizing(host, lifetime.signal, invalidate);

  return {
    compose(next) {
      compose = next;
      recompose();
      clock.wake();
    },
    onAmbient: (advance) => clock.onAmbient(advance),
    animate: (beats, signal) =>
      animate(
        clock,
        beats.map((beat) => ({ ...beat, ms: beat.ms / tempo })),
        [signal, lifetime.signal],
      ),
    setTempo: (next) => (tempo = next),
    redraw: () => clock.wake(),
    drawNow(next) {
      clock.stop();
      arrange = next;
      draw();
    },
    destroy() {
      if (lifetime.signal.aborted) return;
      lifetime.abort();
      clock.stop();
      clear();
      root.destroy();
      renderer.destroy({ removeView: true });
    },
  };
}

function openRenderer(): Promise<Renderer> {
  // PixiJS would run this ticker for ever, to collect textures that the easel frees anyway.
  Ticker.system.autoStart = false;
  return autoDetectRenderer({
    preference: ["webgl", "canvas"],
    // Input and accessibility belong to the page, and no scene uses filters.
    skipExtensionImports: true,
    background: INK,
  });
}
