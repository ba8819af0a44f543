import "./sketch-pad.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PAPER_SIZE, type Stroke } from "../../../shared/kit/works.ts";
import { useOpened } from "../../parts/hooks.ts";
import { onWindow } from "../../stoppable.ts";
import { text } from "../../text.ts";
import { isTyping, letterOf } from "../stage/keys.ts";
import { Sketch } from "./sketch.tsx";
import { keepArranged } from "./sketch/arrange.ts";
import { watchFingers } from "./sketch/fingers.ts";
import { INKS } from "../../inks.ts";
import { Marks } from "./sketch/marks.tsx";
import { Pad, type PadRules } from "./sketch/pad.ts";
import { Deed, inkName, Inks, Widths } from "./sketch/tools.tsx";

interface Props {
  strokes: readonly Stroke[];
  /** After each stroke, undo and clear, and during a long stroke. It always fits in an action. */
  onChange: (strokes: Stroke[]) => void;
  /** The paper's, for a screen reader. */
  label: string;
  rules?: PadRules;
  /** SVG to draw on, in place of blank paper. The eraser is then white paint. */
  backdrop?: JSX.Element;
  /** The button that hands the drawing in. */
  children?: ComponentChildren;
}

/** Paper and tools. It fills its parent, which needs a height. Give it a `key` for each drawing. */
export function SketchPad(props: Props): JSX.Element {
  const { strokes, onChange, label, rules, backdrop, children } = props;
  const pad = useOpened(() => new Pad(rules), []);
  pad.strokes = strokes;
  pad.onChange = onChange;
  const box = useRef<HTMLDivElement>(null);
  const paper = useRef<HTMLDivElement>(null);
  const tools = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!box.current || !paper.current || !tools.current) return undefined;
    const stops = [
      keepArranged(box.current, tools.current),
      watchFingers(paper.current, pad),
      watchUndoKey(pad),
    ];
    return () => stops.forEach((stop) => stop());
  }, [pad]);
  return (
    <div class="sketch-pad" ref={box}>
      <div>
        <div class="sketch-paper" ref={paper}>
          <Sketch strokes={pad.dry.value ?? strokes} label={label} backdrop={backdrop} />
          <WetInk pad={pad} />
          <Note pad={pad} canErase={!backdrop} />
        </div>
        <div class="sketch-tools" ref={tools}>
          <Inks pad={pad} canErase={!backdrop} />
          <Widths pad={pad} />
          <div class="sketch-deeds">
            <Deed name="undo" isEnabled={pad.canUndo} onPress={() => pad.undo()} />
            <Deed name="clear" isEnabled={strokes.length > 0} onPress={() => pad.clear()} />
            <div>{children}</div>
          </div>
        </div>
      </div>
    </div>
  );
}

/** On a layer of its own, so that a move neither renders nor paints the rest of the drawing. */
function WetInk({ pad }: { pad: Pad }): JSX.Element {
  const stroke = pad.wet.value;
  return (
    <svg class="sketch-wet" viewBox={`0 0 ${PAPER_SIZE} ${PAPER_SIZE}`} aria-hidden="true">
      {stroke && <Marks strokes={[stroke]} />}
    </svg>
  );
}

function Note({ pad, canErase }: { pad: Pad; canErase: boolean }): JSX.Element {
  const note = pad.note.value;
  const ink = INKS[pad.pen.value.colour];
  return (
    <p class="sketch-note" role="status">
      {note === "full" && <strong>{text.sketch.full}</strong>}
      {note === "ink" && ink && <span aria-hidden="true">{inkName(ink.name, canErase)}</span>}
    </p>
  );
}

function watchUndoKey(pad: Pad): () => void {
  return onWindow("keydown", (event) => {
    const { ctrlKey, metaKey, shiftKey, altKey } = event;
    if (!(ctrlKey || metaKey) || shiftKey || altKey) return;
    if (letterOf(event) !== "z" || isTyping(event)) return;
    event.preventDefault();
    pad.undo();
  });
}
