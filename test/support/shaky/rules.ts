/** One poke wins. The option `flaw` says which part of the game throws. */
import { defineGame, z } from "game-night/rules";

export type Jelly = { flaw: string; isPoked: boolean };
export type Poked = { kind: "poked"; flaw: string };

export function wobble({ flaw }: { flaw: string }, part: string): string {
  if (flaw === part) throw new Error(`Oops in ${part}`);
  return "";
}

const choices = ["rules", "render", "tell", "play", "paint", "extras"];

export default defineGame({
  box: { minPlayers: 1 },
  optionRanges: { flaw: { kind: "choice", choices } },
  defaults: { flaw: "extras" },
  actionShape: z.literal(["nudge", "poke"]),
  setUp: (_seats, { flaw }): Jelly => ({ flaw, isPoked: false }),
  due: ({ isPoked }) => (isPoked ? [] : [0]),
  apply(jelly, _seat, action): Poked[] {
    wobble(jelly, "rules");
    jelly.isPoked = action === "poke";
    return [{ kind: "poked", flaw: jelly.flaw }];
  },
  result: ({ isPoked }) => (isPoked ? { places: [1], winners: [0] } : undefined),
});
