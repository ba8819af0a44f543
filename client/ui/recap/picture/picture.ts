/** A recap as one portrait PNG. It is made to be passed on, so it has no code and no link. */
import { isolate } from "../../../../shared/format.ts";
import { text } from "../../../text.ts";
import type { Told } from "../tell.ts";
import { paintPortrait, portraitOf } from "./art.tsx";
import { cast } from "./cast.ts";
import { COLOURS, INNER, MARGIN, WIDTH, type Poster } from "./poster.ts";
import { podium } from "./podium.ts";
import { bestWorks } from "./works.ts";
import { FAMILY, stack, write, type Block } from "./writing.ts";

/** 4 to 5, which a chat shows whole. It grows with what there is to tell. */
const LEAST_HEIGHT = 1350;
/** A chat shows little of a picture that is taller, so the awards then do without their lines. */
const CROPPED_HEIGHT = 2 * WIDTH;

export async function paintPicture(told: Told): Promise<File> {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("No canvas to paint the recap on");
  // A canvas does not wait for the parts of a font that the page has not needed yet. This comes
  // first, since a face cannot be rendered in the midst of the caller's own render.
  await document.fonts.load(`600 20px ${FAMILY}`, JSON.stringify(told)).catch(() => undefined);
  const portraits = new Map<object, HTMLImageElement>();
  for (const person of told.people) {
    portraits.set(
      person,
      await portraitOf(person, told.champions.includes(person) ? "cheering" : "ready"),
    );
  }

  const poster: Poster = {
    pen,
    paintFace(person, x, y, size) {
      const portrait = portraits.get(person);
      if (portrait) paintPortrait(pen, portrait, x, y, size);
    },
  };
  const titles = [...new Set(told.games.map(({ title }) => isolate(title)))].join("  ·  ");
  const foot = stack(
    [
      write(pen, titles, { size: 28, colour: COLOURS.soft, lines: 3 }, INNER, "center"),
      write(pen, text.product, { size: 32, colour: COLOURS.gold, isBold: true }, INNER, "center"),
    ],
    6,
  );
  const top = [podium(poster, told), bestWorks(poster, told.works)];
  const layOut = (isFull: boolean): Block => stack([...top, cast(poster, told, isFull), foot], 36);
  const full = layOut(true);
  const whole = full.height > CROPPED_HEIGHT ? layOut(false) : full;

  canvas.width = WIDTH;
  canvas.height = Math.max(LEAST_HEIGHT, Math.ceil(whole.height + 2 * MARGIN));
  pen.lineCap = pen.lineJoin = "round";
  pen.fillStyle = COLOURS.night;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  whole.paint(MARGIN, (canvas.height - whole.height) / 2);

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The recap's picture could not be encoded");
  return new File([png], `${text.product} ${told.date}.png`, { type: png.type });
}
