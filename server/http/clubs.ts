import { pipeline } from "node:stream/promises";
import { Router, type Request, type RequestHandler } from "express";
import * as z from "zod/mini";
import type { DeedName } from "../../shared/club/deeds.ts";
import type { ClubPass, ClubView, ShelfView } from "../../shared/club/view.ts";
import type { Party } from "../../shared/party/party.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { parseText } from "../../shared/typed/text.ts";
import { DEED_NAMES, runDeed } from "../clubs/deeds.ts";
import { exportCsv, exportJson } from "../clubs/export.ts";
import type { ClubLedger } from "../clubs/ledger.ts";
import { viewNight } from "../clubs/nights.ts";
import { viewCareer, viewClub } from "../clubs/views.ts";
import type { Services } from "../rooms/services.ts";
import { readBests, readReplay } from "../store/clubs/bests.ts";
import { readDebts } from "../store/clubs/debts.ts";
import { viewPrompts } from "../store/clubs/prompts.ts";
import { addClaim } from "../store/clubs/tokens.ts";
import { isStoreFailure } from "../store/faults.ts";
import { hashClubToken, isId, makeToken } from "../tokens.ts";
import type { Asker, ClubDoor } from "./club-door.ts";
import { Age, AnyKnock, bearerOf, Claim } from "./knocks.ts";
import type { Limits } from "./rate-limits.ts";
import { errand, reply, replyTo, sendReply } from "./replies.ts";

const Enter = z.extend(AnyKnock, { age: z.optional(Age), watch: z.optional(z.boolean()) });
const InBody = z.object({ clubToken: z.string() });

type Params = Record<string, string>;

interface Reader extends Asker {
  ledger: ClubLedger;
  tonight: Party | undefined;
  serverUrl: string;
}

/** In the body or as a bearer. The page uses the body, since a header would displace a proxy's password. */
function tokenIn(request: Request): string {
  return InBody.safeParse(request.body).data?.clubToken ?? bearerOf(request);
}

/** Everything here is for the club's members, but for asking to be let in. */
export function clubRoutes(
  services: Services,
  door: ClubDoor,
  limits: Limits,
  urlFor: (request: Request) => string,
): Router {
  const { store, directory, chronicler } = services;
  const check = (request: Request): Promise<Asker | Refused> =>
    door.check(String(request.params.club), tokenIn(request));

  async function open(request: Request): Promise<Reader | Refused> {
    const first = await check(request);
    if (isRefused(first)) return first;
    const { party: tonight, wasBehind } = await door.latestParty(first.club);
    const who = wasBehind ? await check(request) : first;
    if (isRefused(who)) return who;
    try {
      await chronicler.catchUp(who.club);
      await store.clubs.noteVisit(who.club);
    } catch (error) {
      // A full disk need not keep anybody from reading.
      if (!isStoreFailure(error)) throw error;
    }
    return {
      ...who,
      tonight,
      serverUrl: urlFor(request),
      ledger: await chronicler.ledgers.of(who.club),
    };
  }

  function read(
    view: (reader: Reader, id: string) => Promise<object | undefined> | object | undefined,
  ): RequestHandler<Params> {
    return reply(async (request) => {
      const reader = await open(request);
      if (isRefused(reader)) return reader;
      return (await view(reader, request.params.id ?? "")) ?? refuse({ code: "already-gone" });
    });
  }

  function download(
    type: string,
    lines: (reader: Reader) => AsyncIterable<string>,
  ): RequestHandler<Params> {
    return errand(async (request, response) => {
      const reader = await open(request);
      if (isRefused(reader)) return sendReply(response, reader);
      response.attachment(`club.${type}`).set("Cache-Control", "no-store");
      // If it fails midway the connection is cut, and that is all that the reader can be told.
      await pipeline(lines(reader), response).catch(() => undefined);
    });
  }

  async function act(name: DeedName, request: Request): Promise<object> {
    const who = await check(request);
    if (isRefused(who)) return who;
    const { party } = await door.latestParty(who.club);
    const outcome = await store.clubs.change(who.club.id, async (club) => {
      const asker = club.people.findMember(who.asker.id);
      const rest = { hash: hashClubToken(tokenIn(request)), tonightId: party?.id };
      return asker && ((await runDeed({ club, asker, ...rest }, name, request.body ?? {})) ?? {});
    });
    directory.announceNews(who.club.row.party_id);
    return outcome ?? refuse({ code: "not-in-club" });
  }

  /** It tells nobody whether the club has such a person. */
  async function claim(
    sent: z.output<typeof Claim>,
    request: Request,
  ): Promise<ClubPass | Refused> {
    const [clubId, name] = [String(request.params.club), parseText(sent.name, "name")];
    if (isRefused(name)) return name;
    const refused = await limits.takeGuess(request);
    if (refused) return refused;
    const clubToken = makeToken(clubId, sent.requestId);
    const pass = isId(clubId)
      ? await store.clubs.change(clubId, async (club) => {
          await addClaim(club, hashClubToken(clubToken), name);
          return { clubToken };
        })
      : undefined;
    return pass ?? refuse({ code: "not-in-club" });
  }

  const readings: Record<string, RequestHandler<Params>> = {
    "": read(async ({ club, ledger, asker, tonight, serverUrl }): Promise<ClubView> => {
      return { ...(await viewClub(club, ledger, asker, tonight)), serverUrl };
    }),
    "/people/:id": read(({ club, ledger }, id) => {
      const person = club.people.find(Number(id));
      return person && viewCareer(ledger, person.id);
    }),
    "/nights/:id": read(({ club, ledger }, id) => {
      const night = ledger.nights.find((it) => it.id === id);
      return night && viewNight(club, night);
    }),
    "/bests": read(async ({ club, asker }) => {
      return { own: await readBests(club, asker), records: await readBests(club) };
    }),
    "/replays/:id": read(async ({ club }, id) => (isId(id) ? readReplay(club, id) : undefined)),
    "/shelf": read(async ({ club, asker }): Promise<ShelfView> => {
      return { tableTops: club.tableTops, prompts: await viewPrompts(club, asker) };
    }),
    "/debts": read(({ club, tonight }) => readDebts(club, tonight?.id)),
    "/export.json": download("json", ({ club, ledger, asker }) => exportJson(club, ledger, asker)),
    "/export.csv": download("csv", ({ club }) => exportCsv(club)),
  };

  const router = Router();
  for (const [path, handler] of Object.entries(readings)) {
    router.route(`/clubs/:club${path}`).get(handler).post(handler);
  }
  for (const name of DEED_NAMES) {
    router.post(
      `/clubs/:club/${name}`,
      reply((request) => act(name, request)),
    );
  }
  return router.post("/clubs/:club/claims", replyTo(Claim, claim)).post(
    "/clubs/:club/parties",
    replyTo(Enter, async ({ watch, ...details }, request) => {
      const who = await check(request);
      return isRefused(who)
        ? who
        : door.enterTonight(who, { ...details, playsNext: !watch }, request);
    }),
  );
}
