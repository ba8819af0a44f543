import "./wall.css";
import type { ComponentChildren, JSX } from "preact";
import { range } from "#kit/rules";
import { useSize, type Size } from "#kit/screen";
import { bestCell, em } from "./packing.ts";

interface Props {
  count: number;
  /** Under each square, in em. */
  footer?: number;
  /** Is told how wide the square is, in em. */
  children: (at: number, side: number) => ComponentChildren;
}

/** What is left is the gap between two. */
const SHARE = 0.93;

/** Squares of paper, pinned up as large as their parent has room for. */
export function Wall({ count, footer = 0, children }: Props): JSX.Element {
  const [ref, room] = useSize();
  if (!room) return <div class="lp-wall" ref={ref} />;
  const pitchOf = ({ width, height }: Size): number =>
    Math.max(0, Math.min(width, height - footer));
  const cell = bestCell(count, room, pitchOf);
  const pitch = pitchOf(cell) - 0.02;
  const rows = Math.ceil(count / cell.columns);
  const style = {
    width: em(Math.ceil(count / rows) * (pitch + 0.02)),
    "--pitch": em(pitch),
    "--side": em(pitch * SHARE),
    "--footer": em(footer),
  };
  return (
    <div class="lp-wall" ref={ref}>
      <ul style={style}>
        {range(count).map((at) => (
          <li key={at} style={{ "--turn": at / count }}>
            {children(at, pitch * SHARE)}
          </li>
        ))}
      </ul>
    </div>
  );
}
