import { Router } from "express";
import { publicRecord, type PublicRecord } from "../../shared/match/record.ts";
import { refuse, type Refused } from "../../shared/refusal.ts";
import type { ListedMatch } from "../../shared/wire/protocol.ts";
import type { Services } from "../services.ts";
import { reply } from "./replies.ts";

const MOST_LISTED = 12;
/** Among them are matches that everybody has walked away from. */
const MOST_CONSIDERED = 100;

export function matchRoutes({ store: { matches, parties }, directory }: Services): Router {
  async function listed(): Promise<ListedMatch[]> {
    const running = await parties.listMatches(MOST_CONSIDERED);
    const heads = await Promise.all(running.map(({ id }) => directory.headCount("match", id)));
    return running.filter((_, at) => heads[at]).slice(0, MOST_LISTED);
  }

  async function recordOf(id = ""): Promise<PublicRecord | Refused> {
    const match = await matches.find(id);
    if (!match) return refuse({ code: "no-such-match" });
    const log = match.record.status === "playing" ? [] : await matches.loadLog(id);
    return publicRecord({ ...match.record, log });
  }

  return Router()
    .get("/matches", reply(listed))
    .get(
      "/matches/:id",
      reply(({ params }) => recordOf(params.id)),
    );
}
