import { Router } from "express";
import { publicRecord, type PublicRecord } from "../../shared/match/record.ts";
import { refuse, type Refused } from "../../shared/refusal.ts";
import type { Store } from "../store/store.ts";
import { reply } from "./replies.ts";

export function matchRoutes({ matches }: Store): Router {
  async function recordOf(id = ""): Promise<PublicRecord | Refused> {
    const match = await matches.find(id);
    if (!match) return refuse({ code: "no-such-match" });
    const log = match.record.status === "playing" ? [] : await matches.loadLog(id);
    return publicRecord({ ...match.record, log });
  }

  return Router().get(
    "/matches/:id",
    reply(({ params }) => recordOf(params.id)),
  );
}
