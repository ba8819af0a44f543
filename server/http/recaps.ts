import { Router } from "express";
import * as z from "zod/mini";
import type { Recap } from "../../shared/party/recap.ts";
import { tokensOf } from "../../shared/party/screens.ts";
import { refuse, type Refused } from "../../shared/refusal.ts";
import type { Services } from "../rooms/services.ts";
import { hashToken, isToken, partyIdOf } from "../tokens.ts";
import { replyTo } from "./replies.ts";

/** In the body, since a header would displace a proxy's own password. */
const Asker = z.object({ token: z.string() });

/** The recap of a party, for its members and its shared screens. */
export function recapRoutes({ store, recaps }: Services): Router {
  async function recap({ token }: { token: string }): Promise<Recap | Refused> {
    const party = isToken(token) ? await store.parties.find("id", partyIdOf(token)) : undefined;
    const isMember = party && tokensOf(party).includes(hashToken(token));
    return isMember ? recaps.of(party) : refuse({ code: "not-a-member" });
  }
  return Router().post("/recap", replyTo(Asker, recap));
}
