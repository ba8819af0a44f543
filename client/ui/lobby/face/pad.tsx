import type { ComponentChildren, JSX } from "preact";
import type { Stroke } from "../../../../shared/kit/works.ts";
import { headMarks } from "../../../face-marks.ts";
import { WIDTHS } from "../../../inks.ts";
import { SketchPad } from "../../../kit/parts/sketch-pad.tsx";
import { FACE_BOX, Paths } from "../../../parts/badge.tsx";
import { sparePointsOnFace } from "./ink.ts";
import { words } from "./words.ts";

/** A face is mostly seen small, where a thinner line is lost. */
const RULES = {
  sparePoints: sparePointsOnFace,
  firstWidth: WIDTHS.findIndex(({ name }) => name === "thick"),
};

interface Props {
  badge: number;
  strokes: readonly Stroke[];
  onChange: (strokes: Stroke[]) => void;
  children: ComponentChildren;
}

/** A sketch pad with a bare head on it. */
export function FacePad({ badge, children, ...drawing }: Props): JSX.Element {
  const head = (
    <svg viewBox={FACE_BOX}>
      <rect x="-20" y="-20" width="140" height="140" fill="#aaa3dd" />
      <Paths marks={headMarks(badge)} />
    </svg>
  );
  return (
    <SketchPad {...drawing} label={words.paper} rules={RULES} backdrop={head}>
      {children}
    </SketchPad>
  );
}
