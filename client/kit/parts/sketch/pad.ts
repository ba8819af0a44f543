import { signal } from "@preact/signals";
import type { Stroke } from "../../../../shared/kit/works.ts";
import type { Hand } from "./fingers.ts";
import type { SparePoints } from "./fit.ts";
import { Gesture, type Pen } from "./gesture.ts";
import type { Point } from "./points.ts";

/** A stroke is reported this often while it is drawn, in case time runs out in the middle of it. */
const REPORT_MS = 500;

/** For a drawing that is not sent as an action. */
export interface PadRules {
  sparePoints?: SparePoints;
  firstWidth?: number;
}

/** What a sketch pad does, apart from how it looks. Its owner keeps `strokes` and `onChange` fresh. */
export class Pad implements Hand {
  strokes: readonly Stroke[] = [];
  onChange?: (strokes: Stroke[]) => void;
  readonly pen = signal<Pen>({ colour: 0, width: 0 });
  /** While a gesture lasts, these two are shown in place of `strokes`. */
  readonly dry = signal<readonly Stroke[] | undefined>(undefined);
  readonly wet = signal<Stroke | undefined>(undefined);
  /** What there is to say: that the paper is full, or which ink has just been picked. */
  readonly note = signal<"full" | "ink" | undefined>(undefined);
  /** The drawing before each gesture and clearing, so undoing also brings back lost detail. */
  private readonly past: (readonly Stroke[])[] = [];
  private drawing?: { gesture: Gesture; before: readonly Stroke[] };
  private reporting?: ReturnType<typeof setTimeout>;

  private readonly sparePoints?: SparePoints;

  constructor({ sparePoints, firstWidth = 0 }: PadRules = {}) {
    this.sparePoints = sparePoints;
    this.pick({ width: firstWidth });
  }

  get canUndo(): boolean {
    return this.past.length > 0 || this.strokes.length > 0;
  }

  pick(choice: Partial<Pen>): void {
    this.pen.value = { ...this.pen.value, ...choice };
    if (choice.colour !== undefined) this.note.value = "ink";
  }

  begin(point: Point): void {
    const before = this.drawing?.before ?? this.strokes;
    this.drawing = {
      gesture: new Gesture(before, this.pen.value, point, this.sparePoints),
      before,
    };
    this.show();
  }

  move(points: Point[]): void {
    if (!this.drawing) return;
    for (const point of points) this.drawing.gesture.moveTo(point);
    this.reporting ??= setTimeout(() => this.report(), REPORT_MS);
    this.show();
  }

  lift(): void {
    if (!this.drawing) return;
    const { before } = this.drawing;
    this.report();
    if (this.strokes.length > before.length) this.past.push(before);
    this.drawing = this.dry.value = this.wet.value = undefined;
  }

  /** After a reload there is no past, and it goes back by strokes. */
  undo(): void {
    this.lift();
    if (this.canUndo) this.replace(this.past.pop() ?? this.strokes.slice(0, -1));
  }

  clear(): void {
    this.lift();
    if (this.strokes.length === 0) return;
    this.past.push(this.strokes);
    this.replace([]);
  }

  close(): void {
    clearTimeout(this.reporting);
    this.reporting = undefined;
  }

  private report(): void {
    this.close();
    if (!this.drawing) return;
    this.replace(this.drawing.gesture.soFar());
    this.show();
  }

  private replace(strokes: readonly Stroke[]): void {
    const copy = [...strokes];
    this.strokes = copy;
    this.note.value = undefined;
    this.onChange?.(copy);
  }

  private show(): void {
    const gesture = this.drawing?.gesture;
    this.dry.value = gesture?.finished;
    this.wet.value = gesture?.wet;
    this.note.value = gesture?.isFull ? "full" : undefined;
  }
}
