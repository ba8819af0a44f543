import { PAPER } from "../../../inks.ts";
import type { ToldWork } from "../tell.ts";
import { paintCard, paintDrawing, turned } from "./art.tsx";
import { cellWidth, COLOURS, GAP, grid, type Cell, type Poster } from "./poster.ts";
import { stack, write, type Block } from "./writing.ts";

const PADDING = 22;
const FACE = 58;
const TILT = 0.018;

/** A row of drawings and a row of answers, or two rows of answers if nothing was drawn. */
export function bestWorks(poster: Poster, works: readonly ToldWork[]): Block {
  const drawings = works.filter(({ strokes }) => strokes.length > 0).slice(0, 3);
  const answers = works
    .filter(({ strokes }) => strokes.length === 0)
    .slice(0, drawings.length > 0 ? 2 : 4);
  const rowsOf = (some: ToldWork[], columns: number): Block =>
    grid(
      some.map((work, at) => card(poster, work, cellWidth(columns), at % 2 ? TILT : -TILT)),
      columns,
    );
  return stack([rowsOf(drawings, 3), rowsOf(answers, 2)], GAP * 1.5);
}

function card(poster: Poster, work: ToldWork, width: number, tilt: number): Cell {
  const { pen } = poster;
  const inner = width - 2 * PADDING;
  const isDrawn = work.strokes.length > 0;
  const punch = {
    size: isDrawn ? 30 : 40,
    colour: COLOURS.punch,
    isBold: true,
    lines: isDrawn ? 2 : 3,
  };
  const body = stack(
    [
      {
        height: isDrawn ? inner : 0,
        paint: (x, y) => paintDrawing(pen, work.strokes, x, y, inner),
      },
      write(pen, work.lead, { size: 29, colour: COLOURS.ink, lines: 3 }, inner, "left"),
      write(pen, work.punchLine, punch, inner, "left"),
    ],
    6,
  );
  const beside = inner - FACE - 12;
  const credit = stack(
    [
      write(
        pen,
        work.byline,
        { size: 27, colour: COLOURS.ink, isBold: true, lines: work.byline.length > 20 ? 2 : 1 },
        beside,
        "left",
      ),
      write(pen, work.praise, { size: 22, colour: COLOURS.faded }, beside, "left"),
    ],
    0,
  );
  const creditHeight = Math.max(FACE, credit.height);
  return {
    height: body.height + 14 + creditHeight + 2 * PADDING,
    paint: (x, y, height) =>
      turned(pen, x + width / 2, y + height / 2, tilt, () => {
        const [left, middle] = [PADDING - width / 2, (height - creditHeight) / 2 - PADDING];
        paintCard(pen, PAPER, -width / 2, -height / 2, width, height);
        body.paint(left, PADDING - height / 2);
        if (work.makers[0]) poster.paintFace(work.makers[0], left, middle - FACE / 2, FACE);
        credit.paint(left + FACE + 12, middle - credit.height / 2);
      }),
  };
}
