import type { RecapPerson } from "../../../../shared/party/recap.ts";
import type { Told, ToldAward } from "../tell.ts";
import { paintCard } from "./art.tsx";
import { cellWidth, COLOURS, GAP, grid, type Cell, type Poster } from "./poster.ts";
import { stack, write, type Block } from "./writing.ts";

/** Everybody is in the picture, with their award if they have one. In full, that has its line. */
export function cast(poster: Poster, { awards, unawarded }: Told, isFull: boolean): Block {
  const columns = unawarded.length > 16 ? 8 : 5;
  const rest = unawarded.map((person) => bystander(poster, person, cellWidth(columns)));
  const honoured = awards.map((award) => plaque(poster, award, isFull));
  return stack([grid(honoured, isFull ? 2 : 3), grid(rest, columns)], GAP * 1.5);
}

function plaque(poster: Poster, award: ToldAward, isFull: boolean): Cell {
  const { pen } = poster;
  const width = cellWidth(isFull ? 2 : 3);
  const [face, padding, size] = isFull ? [92, 16, 33] : [58, 10, 26];
  const indent = face + 2 * padding + 4;
  const room = width - indent - padding;
  const detail = isFull ? award.line : "";
  // Only a lead is gold.
  const colour = award.isMention ? COLOURS.soft : COLOURS.gold;
  const words = stack(
    [
      write(pen, award.name, { size, colour, isBold: true }, room, "left"),
      write(
        pen,
        award.person.name,
        { size: size - 3, colour: COLOURS.text, isBold: true, lines: isFull ? 1 : 2 },
        room,
        "left",
      ),
      write(pen, detail, { size: 23, colour: COLOURS.soft, lines: 2 }, room, "left"),
    ],
    0,
  );
  return {
    height: Math.max(face, words.height) + padding * 1.5,
    paint(x, y, height) {
      paintCard(pen, COLOURS.card, x, y, width, height);
      poster.paintFace(award.person, x + padding + 2, y + (height - face) / 2, face);
      words.paint(x + indent, y + (height - words.height) / 2);
    },
  };
}

function bystander(poster: Poster, person: RecapPerson, width: number): Cell {
  const face = width / 2;
  const style = { size: 14 + width / 14, colour: COLOURS.text, isBold: true, lines: 2 };
  return stack(
    [
      { height: face, paint: (x, y) => poster.paintFace(person, x + face / 2, y, face) },
      write(poster.pen, person.name, style, width, "center"),
    ],
    6,
  );
}
