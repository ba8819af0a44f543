import { Router, type Request, type Response } from "express";
import { refuse } from "../../shared/refusal.ts";
import type { ListedMatch } from "../../shared/wire/protocol.ts";
import type { Services } from "../rooms/services.ts";
import { Records } from "./records.ts";
import { reply, sendReply } from "./replies.ts";

const MOST_LISTED = 12;
/** Among them are matches that everybody has walked away from. */
const MOST_CONSIDERED = 100;

export function matchRoutes({ store: { matches, parties }, directory }: Services): Router {
  async function listed(): Promise<ListedMatch[]> {
    const running = await parties.listMatches(MOST_CONSIDERED);
    const attended = await Promise.all(running.map(({ id }) => directory.isAttended("match", id)));
    return running.filter((_, at) => attended[at]).slice(0, MOST_LISTED);
  }

  const records = new Records(matches);
  async function serveRecord(request: Request<{ id: string }>, response: Response): Promise<void> {
    const match = await matches.find(request.params.id);
    if (match) await records.send(match.record, request, response);
    else sendReply(response, refuse({ code: "no-such-match" }));
  }

  return Router()
    .get("/matches", reply(listed))
    .get("/matches/:id", (request, response) => serveRecord(request, response));
}
