import type { JSX } from "preact";
import type { MemberView, PartyView } from "../../../shared/party/schema.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { goTo } from "../../address.ts";
import { forgetMembership } from "../../net/memberships.ts";
import { text } from "../../text.ts";
import { ConfirmButton, type Question } from "../../parts/confirm.tsx";
import { isAnybodyLeft, stakesOf } from "./stakes.ts";
import { useVisit } from "./visit.ts";

/** For everybody at this screen. */
export function LeaveButton(): JSX.Element {
  const { party, locals, localWith } = useVisit();
  const goHomeAfter = useGoingHome();
  const here = party.members.filter(({ id }) => localWith(id));
  return (
    <ConfirmButton
      class="quiet"
      question={leavingQuestion(party, here)}
      ask={() => goHomeAfter(locals.map((local) => local.leave()))}
    >
      {text.lobby.leave}
    </ConfirmButton>
  );
}

/** None where nothing is lost: joining again in this browser brings back points, snacks and badge. */
export function leavingQuestion(
  party: PartyView,
  leavers: readonly MemberView[],
): Question | undefined {
  const { leave, stakes } = text.questions;
  const losses = stakesOf(party, leavers);
  if (leavers.length > 1) losses.unshift(stakes.device(leavers.map(({ name }) => name)));
  if (party.isLocked) losses.push(isAnybodyLeft(party, leavers) ? stakes.locked : stakes.unlocked);
  return losses.length > 0 ? { ...leave, warning: losses.join(" ") } : undefined;
}

/** Once the requests are granted, this screen forgets the party and shows the home page. */
export function useGoingHome(): (requests: Promise<unknown>[]) => Promise<unknown> {
  const { locals } = useVisit();
  return async (requests) => {
    const refused = (await Promise.all(requests)).find(isRefused);
    if (refused) return refused;
    goTo("");
    return locals.forEach(({ membership }) => forgetMembership(membership));
  };
}
