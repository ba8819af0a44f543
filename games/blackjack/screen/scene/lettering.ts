import type { Brush } from "#kit/screen";

const SEGMENTER = new Intl.Segmenter();

function graphemesOf(words: string): string[] {
  return Array.from(SEGMENTER.segment(words), ({ segment }) => segment);
}

/** Writes along the bottom of a circle round the brush's origin. */
export function writeOnArc(brush: Brush, words: string, radius: number): void {
  const half = brush.measureText(words).width / 2;
  let written = "";
  for (const grapheme of graphemesOf(words)) {
    written += grapheme;
    // Measuring from the start of the line keeps the kerning.
    const middle = brush.measureText(written).width - brush.measureText(grapheme).width / 2;
    brush.save();
    brush.rotate((half - middle) / radius);
    brush.fillText(grapheme, 0, radius);
    brush.restore();
  }
}

/** Puts as many whole sentences on each line as fit in `room`. */
export function packLines(brush: Brush, sentences: readonly string[], room: number): string[] {
  const lines: string[] = [];
  for (const sentence of sentences) {
    const last = lines.at(-1);
    const joined = `${last}  ${sentence}`;
    if (last && brush.measureText(joined).width <= room) lines.splice(-1, 1, joined);
    else lines.push(sentence);
  }
  return lines;
}
