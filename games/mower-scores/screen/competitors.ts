import { isSameName, itemAt, range } from "#kit/rules";
import { peopleAtParty, type Competitor } from "#kit/screen";
import type { ScoresAction } from "../rules/rules.ts";
import type { ScoreSheet } from "../rules/schema.ts";

export type Act = (action: ScoresAction) => Promise<unknown>;

/** A competitor with a member's name is that member. The others get badges that no rival wears. */
export function competitorsOf({ competitors }: ScoreSheet): Competitor[] {
  const members = competitors.map(({ name }) =>
    peopleAtParty().find((it) => isSameName(it.name, name)),
  );
  const spare = range(2 * competitors.length).filter(
    (badge) => !members.some((it) => it?.badge === badge),
  );
  return competitors.map((competitor, at) => {
    const member = members[at];
    return { ...competitor, badge: member?.badge ?? itemAt(spare, at), face: member?.face };
  });
}
