/** Text on a canvas, which has no line breaking of its own. */

export const FAMILY = '"Fredoka Variable", ui-rounded, system-ui, sans-serif';

const LEADING = 1.15;
/** Text shrinks to this share of its size before a word is broken, and to half of that to fit. */
const SMALLEST_WHOLE = 0.6;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/u;

export type Pen = CanvasRenderingContext2D;

export interface Style {
  size: number;
  colour: string;
  isBold?: boolean;
  /** The most that it may take. */
  lines?: number;
}

/** Something that has been measured, and can be painted with its top left corner anywhere. */
export interface Block {
  height: number;
  paint(x: number, y: number): void;
}

export function write(
  pen: Pen,
  text: string,
  style: Style,
  width: number,
  align: "left" | "center",
): Block {
  const fontOf = (size: number): string => `${style.isBold ? 600 : 400} ${size}px ${FAMILY}`;
  const fits = (line: string): boolean => pen.measureText(line).width <= width;
  const words = text.split(" ").filter(Boolean);
  let size = style.size + 1;
  let lines: string[];
  do {
    pen.font = fontOf(--size);
    const mayBreak = size < style.size * SMALLEST_WHOLE;
    lines = wrap(mayBreak ? words.flatMap((word) => piecesOf(word, fits)) : words, " ", fits);
  } while (
    (lines.length > (style.lines ?? 1) || !lines.every(fits)) &&
    size > (style.size * SMALLEST_WHOLE) / 2
  );
  return {
    height: lines.length * size * LEADING,
    paint(x, y) {
      // In a sentence of ours, typed names are fenced in and do not count.
      const isRightToLeft = STARTS_RIGHT_TO_LEFT.test(text.replace(/\u2068.*?\u2069/g, ""));
      pen.font = fontOf(size);
      pen.fillStyle = style.colour;
      pen.textAlign = align;
      pen.direction = isRightToLeft ? "rtl" : "ltr";
      const anchor = align === "center" ? x + width / 2 : x;
      lines.forEach((line, at) =>
        pen.fillText(line, anchor, y + size * (0.92 + at * LEADING), width),
      );
    },
  };
}

function piecesOf(word: string, fits: (line: string) => boolean): string[] {
  if (fits(word)) return [word];
  return wrap(
    Array.from(new Intl.Segmenter().segment(word), (it) => it.segment),
    "",
    fits,
  );
}

function wrap(parts: readonly string[], joint: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const longer = `${lines.at(-1)}${joint}${part}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(part);
  }
  return lines;
}

/** One under another. Those with no height take no gap. */
export function stack(blocks: readonly Block[], gap: number): Block {
  const shown = blocks.filter(({ height }) => height > 0);
  return {
    height: Math.max(
      0,
      shown.reduce((total, { height }) => total + height + gap, -gap),
    ),
    paint(x, y) {
      let top = y;
      for (const block of shown) {
        block.paint(x, top);
        top += block.height + gap;
      }
    },
  };
}
