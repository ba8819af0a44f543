/** What a look's digits stand for, so the order stays. The head is a disc of radius 43 at 50, 49. */
import type { FacePart } from "../shared/faces.ts";

/** An SVG path. Unless it says otherwise it is hollow, with the usual outline. */
export type Mark = readonly [path: string, fill?: string, lineWidth?: number, line?: string];

/** As a fill, the player's own colour. */
export const SKIN = "skin";
export const HOLLOW = "none";
export const OUTLINE = "#22093d";
export const LINE_WIDTH = 3.5;
export const WHITE = "#fff";
export const STEEL = "#d3d8f0";
const RED = "#f0403c";
const GOLD = "#ffd23f";
const GINGER = "#d9701e";
const BROWN = "#96582c";
const BLUE = "#3f7bf2";
const GREEN = "#4fd34a";
const PINK = "#ff7fb6";
const SLATE = "#574d94";

export function disc(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

const pair = (x: number, y: number, r: number): string => disc(x, y, r) + disc(100 - x, y, r);

// prettier-ignore
export const PARTS: Record<FacePart, readonly (readonly Mark[])[]> = {
  top: [
    [],
    /* top hat */ [["M31 21 28-13h44l-3 34z", SLATE], ["M30 10h40l-1 11H31z", RED], ["M18 20h64v7H18z", SLATE]],
    /* party hat */ [["M29 17 58-11l14 32q-23 7-43-4z", PINK], ["m43 8 21 7M52-1l7 2", HOLLOW, 4, WHITE], [disc(58, -9, 5), GOLD]],
    /* Viking */ [["M22 24Q0 18 2-10q9 16 27 19zm56 0q22-6 20-34-9 16-27 19z", WHITE], ["M14 27C18-6 82-6 86 27z", STEEL], ["M11 23h78v8H11z", GOLD]],
    /* chef */ [["M27 25V12C7 8 15-14 36-7c6-10 22-10 28 0 21-7 29 15 9 19v13q-23-6-46 0z", WHITE], ["M41 6v7m18-7v7"]],
    /* mohawk */ [["M38 24 23-2l15 5 2-17 10 12 10-12 2 17 15-5-15 26q-12 7-24 0z", GREEN]],
    /* curls */ [["M11 44A12 12 0 0 1 5 23 14 14 0 0 1 20 2a16 16 0 0 1 30-5 16 16 0 0 1 30 5 14 14 0 0 1 15 21 12 12 0 0 1-6 21Q82 23 50 23T11 44z", BROWN]],
    /* quiff */ [["M9 42C2 14 22-8 56-7q18 0 30-6 5 13-4 23 11 12 9 32-9-18-22-21-28 10-48 3z", GINGER], ["M32 13q14-10 36-6"]],
    /* buns */ [[pair(15, 8, 13), RED], ["M8 40C10-6 90-6 92 40Q62 32 50 16 38 32 8 40z", RED]],
    /* cowboy */ [["M27 20 33-9q9-4 17 3 8-7 17-3l6 29z", BROWN], ["M-1 8q15 11 51 10t51-10q-7 23-51 22T-1 8z", GINGER]],
    /* wizard */ [["M26 21Q38-8 58-14l22 9-16 2 10 24z", BLUE], ["M6 24q44-13 88 0-44 13-88 0z", BLUE], [disc(51, 5, 5), GOLD, 0]],
    /* propeller */ [["M15 26C21-3 79-3 85 26z", RED], ["M36 26Q38 8 50 4q12 4 14 22z", GOLD], ["M50 4V-7c-36-16-36 14 0 0s36 16 0 0", BLUE]],
    /* pirate */ [["M2 30Q12 9 23 9 50-28 77 9q11 0 21 21-48-12-96 0z", SLATE], ["m42 2 16 13m0-13L42 15", HOLLOW, 4, WHITE]],
    /* sprout */ [["M50 13V1C46-14 30-14 21-10 24 4 38 7 50 1c4-15 20-15 29-11C76 4 62 7 50 1", GREEN]],
    /* fried egg */ [["M19 20C11 3 35-1 48 1s37-2 35 14-16 7-23 13-15-3-24-2-14-1-17-6z", WHITE], [disc(50, 8, 11), GOLD]],
    /* duck */ [["m68-9 13 4-13 5z", RED], ["M26-2q10 6 22 2h20c8 26-44 28-42-2z", GOLD], [disc(60, -5, 9), GOLD], ["M62-6h.1"]],
  ],
  glasses: [
    [],
    /* round */ [[`${pair(36, 50, 13)}M23 47 9 43m68 4 14-4`, HOLLOW, 4]],
    /* shades */ [["M9 41h82l-11 5c0 20-26 20-27 2h-6c-1 18-27 18-27-2z", OUTLINE], ["m29 52 6-6m27 6 6-6", HOLLOW, 3, WHITE]],
    /* monocle */ [[`${disc(63, 50, 13)}M76 52q10 6 8 18`, HOLLOW, 6], [disc(63, 50, 13), HOLLOW, 3, GOLD]],
    /* eye patch */ [["M8 53 78 22M24 43l24-6c8 28-26 32-24 6z", OUTLINE]],
    /* 3D */ [["M9 44h12m58 0h12M21 39h58v22H21z", WHITE], ["M26 44h20v12H26z", RED, 0], ["M54 44h20v12H54z", BLUE, 0]],
    /* diving mask */ [["M34 36h32a14 14 0 0 1 0 28q-11 0-16-7-5 7-16 7a14 14 0 0 1 0-28z", "#9fe8ff66", 5, BLUE], ["M8 49h11m62 0h11", HOLLOW, 6]],
    /* one eyebrow */ [["m20 39 4-10 8 2 5-4 13 6 13-6 5 4 8-2 4 10-17-3-13 4-13-4z", OUTLINE]],
  ],
  beard: [
    [],
    /* handlebar */ [["M50 61c-11-7-16 8-32-3 0 17 22 15 32 8 10 7 32 9 32-8-16 11-21-4-32 3z", OUTLINE, 2]],
    /* full */ [["M9 56q12 12 27 7 14-5 28 0 15 5 27-7 1 26-17 35l-8 9-8-2-8 5-8-5-8 2-8-9Q8 82 9 56z", GINGER]],
    /* long */ [["M22 66q28-11 56 0-2 24-28 38-26-14-28-38z", WHITE]],
    /* walrus */ [["M26 76q0-17 24-16t24 16l-9-6-5 2-10-4-10 4-5-2z", BROWN, 3]],
    /* red nose */ [[pair(21, 65, 6), PINK, 0], [disc(50, 61, 8), RED, 3]],
    /* whiskers */ [["M28 64 2 60m26 10L5 75m67-11 26-4M72 70l23 5", HOLLOW, 2.5], ["M44 60h12l-6 6z", PINK, 2.5]],
    /* bow tie */ [["m30 84 40 18V84l-40 18z", RED], [disc(50, 93, 4), RED]],
  ],
  ears: [
    [],
    /* jug */ [[pair(5, 51, 13), SKIN], ["M6 46q-8 3-2 10m90-10q8 3 2 10"]],
    /* cat */ [["M10 36 5-3l33 13zm80 0 5-39-33 13z", SKIN], ["m14 22-2-15 13 6zm72 0 2-15-13 6z", PINK, 0]],
    /* rabbit */ [["M18 26C-12 4-4-22 12-11q16 11 20 26zm64 0c30-22 22-48 6-37Q72 0 68 15z", WHITE], ["M20 14 7-3m73 17L93-3", HOLLOW, 6, PINK]],
    /* elf */ [["M12 42-8 28q0 32 20 36zm76 0 20-14q0 32-20 36z", SKIN]],
    /* mouse */ [[pair(10, 16, 18), SKIN], [pair(10, 16, 10), PINK, 0]],
    /* antlers */ [["M22 22Q2 12 4-11M8 8-6 4M13 14l7-20M78 22q20-10 18-33M92 8l14-4M87 14 80-6", HOLLOW, 7, GINGER]],
    /* headphones */ [["M2 46C0-14 100-14 98 46", HOLLOW, 6, STEEL], ["M12 34C-12 32-12 70 12 68zm76 0c24-2 24 36 0 34z", RED]],
  ],
};
