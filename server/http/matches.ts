import { Router, type Request, type Response } from "express";
import type { TurnGame } from "../../shared/kit/contract.ts";
import { GameFault } from "../../shared/match/game-fault.ts";
import type { LogEntry, TurnEntry } from "../../shared/match/record.ts";
import { rulesFor } from "../../shared/match/rules-for.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import type { ListedMatch } from "../../shared/wire/protocol.ts";
import { Censor } from "../rooms/match/censor.ts";
import { endOverFault } from "../rooms/game-faults.ts";
import { readRoster } from "../rooms/match/roster.ts";
import type { Services } from "../rooms/services.ts";
import type { StoredMatch } from "../store/matches.ts";
import { hashToken } from "../tokens.ts";
import { bearerOf } from "./knocks.ts";
import { outsiderOf } from "./outsiders.ts";
import { Records } from "./records.ts";
import { errand, reply, sendReply } from "./replies.ts";

const MOST_LISTED = 12;
/** Among them are matches that everybody has walked away from. */
const MOST_CONSIDERED = 100;

export function matchRoutes(services: Services): Router {
  const { catalog, store, directory } = services;
  const { matches, parties } = store;
  async function listed(request: Request): Promise<ListedMatch[]> {
    if (outsiderOf(request)) return [];
    const running = await parties.listMatches(MOST_CONSIDERED);
    const attended = await Promise.all(running.map(({ id }) => directory.isAttended("match", id)));
    return running.filter((_, at) => attended[at]).slice(0, MOST_LISTED);
  }

  const records = new Records(matches);
  async function serveRecord(request: Request, response: Response): Promise<void> {
    const match = await matches.find(String(request.params.id));
    if (!match) return sendReply(response, refuse({ code: "no-such-match" }));
    const { record } = match;
    // The log is kept back for as long as the match runs.
    if (!record.isMembersOnly || record.status === "playing") {
      return records.send(record, request, response);
    }
    const log = await logForMember(match, bearerOf(request)).catch(async (error: unknown) => {
      // What cannot be censored is not served.
      if (error instanceof GameFault) await endOverFault(services, record.id, error);
      throw error;
    });
    if (isRefused(log)) sendReply(response, log);
    else await records.sendAfresh(record, log, request, response);
  }

  async function logForMember(match: StoredMatch, token: string): Promise<LogEntry[] | Refused> {
    const { record } = match;
    const game = rulesFor(record, catalog.get(record.game));
    if (isRefused(game)) return game;
    const roster = await readRoster(store, match, game);
    if (!roster.isMember(hashToken(token))) return refuse({ code: "private-record" });
    const log = (await matches.loadLog(record.id)) as TurnEntry[];
    const censor = new Censor({ game: game as TurnGame, options: record.options, log }, roster);
    return log.map((entry) => censor.strikeEntry(entry));
  }

  return Router().get("/matches", reply(listed)).get("/matches/:id", errand(serveRecord));
}
