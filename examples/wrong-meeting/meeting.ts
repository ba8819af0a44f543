import type { Seat } from "game-night/rules";

export const ANSWER_LIMIT = 25;
export const POINTS = { realised: 5, passed: 3, spotted: 2, caught: 0, missed: 0, panicked: -1 };

export type Verdict = keyof typeof POINTS;
export type Action = { text: string } | { suspect: Seat };
export type Unmasked = { kind: "unmasked"; strays: Seat[]; occasions: string[] };

/** What everybody sees. Each list stays empty until the beat that reveals it. */
export interface View {
  phase: "answer" | "hear" | "accuse" | "fingers" | "unmask" | "score" | "over";
  round: number;
  questions: string[];
  /** How many questions have their answers on show. */
  heard: number;
  suspects: (Seat | null)[];
  /** The right one, and then the strays'. */
  occasions: string[];
  strays: Seat[];
  verdicts: Verdict[][];
  points: number[];
}

export function verdictsOf({ strays, suspects }: Pick<View, "strays" | "suspects">): Verdict[][] {
  const enoughToCatch = suspects.length > 8 ? 3 : 2;
  return suspects.map((suspect, seat) => {
    const isRight = suspect !== null && strays.includes(suspect);
    if (suspect === seat && !isRight) return ["panicked"];
    if (!strays.includes(seat)) return [isRight ? "spotted" : "missed"];
    const fingers = suspects.filter((it, accuser) => it === seat && accuser !== seat).length;
    const cover = fingers < enoughToCatch ? "passed" : "caught";
    return isRight ? [cover, suspect === seat ? "realised" : "spotted"] : [cover];
  });
}
