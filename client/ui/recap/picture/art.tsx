/** Faces, drawings and shapes on a canvas. */
import { render } from "preact";
import { PAPER_SIZE, type Stroke } from "../../../../shared/kit/works.ts";
import type { RecapPerson } from "../../../../shared/party/recap.ts";
import { Face, type Mood } from "../../../kit/parts/face.tsx";
import { colourOf, widthOf } from "../../../inks.ts";
import { shapeOf } from "../../../kit/parts/sketch/shape.ts";
import type { Pen } from "./writing.ts";

/** Of a face's box of 100, how far its arms and hair may reach outside. */
const OVERHANG = 25;
const PAINTS = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "opacity"];

/** The very face that the page shows. An image has no style sheet, so it is given its paints. */
export async function portraitOf(
  { badge, face }: RecapPerson,
  mood: Mood,
): Promise<HTMLImageElement> {
  const holder = document.body.appendChild(document.createElement("div"));
  render(<Face badge={badge} face={face} mood={mood} />, holder);
  const parts = [...holder.querySelectorAll("svg, svg *")];
  const paints = parts.map((part) =>
    PAINTS.map((it) => getComputedStyle(part).getPropertyValue(it)),
  );
  parts.forEach((part, at) => {
    part.removeAttribute("style");
    PAINTS.forEach((name, which) => part.setAttribute(name, paints[at]?.[which] ?? ""));
  });
  const [root = holder] = parts;
  const side = 100 + 2 * OVERHANG;
  root.setAttribute("viewBox", `${-OVERHANG} ${-OVERHANG} ${side} ${side}`);
  for (const name of ["width", "height"]) root.setAttribute(name, "450");
  const svg = new XMLSerializer().serializeToString(root);
  render(null, holder);
  holder.remove();

  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export function paintPortrait(
  pen: Pen,
  image: HTMLImageElement,
  x: number,
  y: number,
  size: number,
): void {
  const overhang = (size * OVERHANG) / 100;
  pen.drawImage(image, x - overhang, y - overhang, size + 2 * overhang, size + 2 * overhang);
}

export function paintDrawing(
  pen: Pen,
  strokes: readonly Stroke[],
  x: number,
  y: number,
  size: number,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / PAPER_SIZE, size / PAPER_SIZE);
  pen.clip(new Path2D(`M0 0H${PAPER_SIZE}V${PAPER_SIZE}H0z`));
  for (const stroke of strokes) {
    const { body, tips } = shapeOf(stroke);
    pen.fillStyle = pen.strokeStyle = colourOf(stroke.colour);
    pen.lineWidth = widthOf(stroke.width).size;
    pen.stroke(new Path2D(body));
    // oxlint-disable-next-line unicorn/no-array-fill-with-reference-type -- a canvas is no array
    pen.fill(new Path2D(tips));
  }
  pen.restore();
}

export function paintCard(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const radius = 22;
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.fillStyle = colour;
  pen.fill();
}

/** Paints with the origin at a point, and turned about it. */
export function turned(pen: Pen, x: number, y: number, angle: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  paint();
  pen.restore();
}
