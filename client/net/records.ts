import { hasCode, isRefused, type Refused } from "../../shared/refusal.ts";
import { callApi } from "./api.ts";
import { heldMemberships, rememberedMemberships } from "./memberships.ts";
import { keptPass } from "./screen-pass.ts";

/**
 * A record does not say whose it is, so for one that is private each of this browser's tokens is
 * tried. None is sent unasked, since it would displace a proxy's own password.
 */
export async function fetchRecord<Reply>(matchId: string): Promise<Reply | Refused> {
  const ask = (token?: string): Promise<Reply | Refused> =>
    callApi(`matches/${matchId}`, undefined, token);
  const passes = [...heldMemberships.peek().toReversed(), keptPass(), ...rememberedMemberships()];
  let reply = await ask();
  for (const token of new Set(passes.flatMap((pass) => pass?.token ?? []))) {
    if (isRefused(reply) && hasCode(reply.refusal, "private-record")) reply = await ask(token);
  }
  return reply;
}
