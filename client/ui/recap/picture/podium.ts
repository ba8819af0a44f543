/** The top of the picture, which is all that a thumbnail can be read by. */
import { range } from "../../../../shared/lists.ts";
import type { RecapPerson } from "../../../../shared/party/recap.ts";
import { badgeLook } from "../../../badges.ts";
import { text } from "../../../text.ts";
import { CROWN, MOST_CROWNED } from "../crown.tsx";
import type { Told } from "../tell.ts";
import { turned } from "./art.tsx";
import { COLOURS, INNER, WIDTH, type Poster } from "./poster.ts";
import { stack, write, type Block, type Pen } from "./writing.ts";

const RAYS = 14;
const RAY_LENGTH = 900;
const CONFETTI = 70;
const FLANK_WIDTH = 290;
/** Each turn by it lands in the widest gap so far, which scatters things evenly. */
const GOLDEN_ANGLE = 2.39996;

export function podium(poster: Poster, told: Told): Block {
  const { pen } = poster;
  const title = stack(
    [
      write(
        pen,
        told.theme,
        { size: 92, colour: COLOURS.text, isBold: true, lines: told.theme.length > 30 ? 2 : 1 },
        INNER,
        "center",
      ),
      write(pen, told.date, { size: 36, colour: COLOURS.soft }, INNER, "center"),
    ],
    2,
  );
  const headline = {
    size: told.champions.length === 1 ? 124 : 76,
    colour: COLOURS.gold,
    isBold: true,
  };
  const winners = stack(
    [
      write(
        pen,
        told.headline,
        { ...headline, lines: told.champions.length > 1 ? 2 : 1 },
        INNER,
        "center",
      ),
      write(pen, told.subline, { size: 42, colour: COLOURS.text }, INNER, "center"),
    ],
    0,
  );
  const faces = facesOf(poster, told);
  const whole = stack([title, faces, winners], 14);
  return {
    height: whole.height,
    paint(x, y) {
      paintBurst(pen, y + title.height + faces.height * 0.6);
      whole.paint(x, y);
    },
  };
}

/** Without a champion, the first few stand there uncrowned. */
function facesOf(poster: Poster, { champions, people }: Told): Block {
  const central = (champions.length > 0 ? champions : people).slice(0, MOST_CROWNED);
  const size = central.length > 2 ? 190 : 270;
  const step = size * 1.25;
  const height = size * 1.32;
  const next = champions.length === 1 ? people.slice(1, 3).filter(({ place }) => place > 0) : [];
  const flanks = next.map((person) => flank(poster, person));
  return {
    height,
    paint(x, y) {
      flanks.forEach((it, side) =>
        it.paint(x + side * (INNER - FLANK_WIDTH), y + height - it.height),
      );
      central.forEach((person, at) => {
        const middle = WIDTH / 2 + (at - (central.length - 1) / 2) * step;
        poster.paintFace(person, middle - size / 2, y + height - size, size);
        if (champions.length > 0) paintCrown(poster.pen, middle, y + height - size * 0.88, size);
      });
    },
  };
}

function flank(poster: Poster, person: RecapPerson): Block {
  const { pen } = poster;
  const size = 140;
  const standing = `${text.match.place(person.place)} · ${text.scores.points(person.points)}`;
  return stack(
    [
      {
        height: size + 8,
        paint: (x, y) => poster.paintFace(person, x + (FLANK_WIDTH - size) / 2, y, size),
      },
      write(
        pen,
        person.name,
        { size: 36, colour: COLOURS.text, isBold: true, lines: 2 },
        FLANK_WIDTH,
        "center",
      ),
      write(pen, standing, { size: 28, colour: COLOURS.soft }, FLANK_WIDTH, "center"),
    ],
    0,
  );
}

function paintCrown(pen: Pen, middle: number, foot: number, faceSize: number): void {
  turned(pen, middle, foot, -0.1, () => {
    const crown = new Path2D(CROWN);
    pen.scale(faceSize / 95, faceSize / 95);
    pen.translate(-30, -33);
    pen.fillStyle = COLOURS.gold;
    pen.strokeStyle = COLOURS.ink;
    pen.lineWidth = 3;
    // oxlint-disable-next-line unicorn/no-array-fill-with-reference-type -- a canvas is no array
    pen.fill(crown);
    pen.stroke(crown);
  });
}

function paintBurst(pen: Pen, middle: number): void {
  turned(pen, WIDTH / 2, middle, 0, () => {
    const fading = (colour: string): CanvasGradient => {
      const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, RAY_LENGTH);
      gradient.addColorStop(0, colour);
      gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
      return gradient;
    };
    pen.fillStyle = fading(COLOURS.glow);
    pen.fillRect(-RAY_LENGTH, -RAY_LENGTH, 2 * RAY_LENGTH, 2 * RAY_LENGTH);
    pen.fillStyle = fading(`${COLOURS.gold}30`);
    pen.beginPath();
    for (const ray of range(RAYS)) {
      pen.moveTo(0, 0);
      pen.arc(0, 0, RAY_LENGTH, (2 * ray * Math.PI) / RAYS, ((2 * ray + 1) * Math.PI) / RAYS);
    }
    pen.fill();
    // Above the names and below the title, so that none of it lies under a word.
    for (const bit of range(CONFETTI)) {
      const reach = Math.sqrt((bit + 1) / CONFETTI);
      const [x, y] = [Math.cos(bit * GOLDEN_ANGLE) * 560, Math.sin(bit * GOLDEN_ANGLE) * 75];
      pen.fillStyle = badgeLook(bit % 8).colour;
      turned(pen, x * reach, y * reach - 115, bit, () => pen.fillRect(-8, -4, 16, 8));
    }
  });
}
