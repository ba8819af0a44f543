/** A snail with an upstairs, drawn with the page's own pens. */
import { range } from "../../shared/lists.ts";
import type { Screen } from "../support/screens.ts";

/** A hundredth of the paper is one step. */
type Line = [x: number, y: number][];

const line = (points: string): Line =>
  points.split(" ").map((point) => point.split(",").map(Number) as Line[number]);

const SHELL: Line = range(40).map((step) => {
  const [angle, radius] = [step * 0.29, 4 + step * 0.42];
  return [44 + radius * Math.cos(angle) * 1.1, 61 + radius * Math.sin(angle) * 0.9];
});

const STROKES: [ink: string, pen: string, lines: Line[]][] = [
  ["Green", "Very thick", [line("7,89 35,88 65,89 93,88")]],
  ["Yellow", "Very thick", [line("16,80 45,80 70,80 77,72 78,58")]],
  ["Orange", "Thick", [SHELL]],
  ["Light blue", "Very thick", [line("38,34 38,36"), line("52,34 52,36")]],
  ["Red", "Thick", [line("25,27 45,9 66,27 25,27")]],
  [
    "Black",
    "Medium",
    [
      line("9,84 18,76 45,77 68,76 73,68 73,57 78,52 83,57 83,72 76,84 45,85 9,84"),
      line("30,29 30,46"),
      line("61,29 60,45"),
      line("55,16 55,8 60,8 60,20"),
      line("76,52 72,41"),
      line("80,52 85,41"),
      line("75,61 78,64 81,61"),
    ],
  ],
  ["Black", "Very thick", [line("72,39 72,40"), line("85,39 85,40")]],
];

export async function drawSnail(phone: Screen): Promise<void> {
  const { mouse } = phone.page;
  for (const [ink, pen, lines] of STROKES) {
    await phone.press(ink);
    await phone.press(pen);
    const { x, y, width } = (await phone.page.locator(".sketch-paper").boundingBox())!;
    for (const points of lines) {
      for (const [at, [across, down]] of points.entries()) {
        await mouse.move(x + (across * width) / 100, y + (down * width) / 100, { steps: 3 });
        if (at === 0) await mouse.down();
      }
      await mouse.up();
    }
  }
}
