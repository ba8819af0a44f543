import { Router, type Request, type Response } from "express";
import * as z from "zod/mini";
import { isFace } from "../../shared/faces.ts";
import { makeSeed, Random } from "../../shared/kit/random.ts";
import { makeCode, parseCode } from "../../shared/party/code.ts";
import type { Caller } from "../../shared/party/door.ts";
import { admit, type Arrival } from "../../shared/party/members.ts";
import { makeParty, type Party } from "../../shared/party/party.ts";
import { countComing } from "../../shared/party/plans.ts";
import { addScreen } from "../../shared/party/screens.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { isBlank, parseText } from "../../shared/typed/text.ts";
import type {
  CreateRequest,
  Invitation,
  JoinRequest,
  Knock,
  Membership,
  ScreenPass,
} from "../../shared/wire/protocol.ts";
import type { Services } from "../rooms/services.ts";
import type { Settings } from "../settings.ts";
import { hashBrowser, hashToken, makeId, makeToken, partyIdOf } from "../tokens.ts";
import { calendarOf } from "./calendar.ts";
import { RateLimit } from "./rate-limits.ts";
import { reply, replyTo, sendReply } from "./replies.ts";

const DEFAULT_THEME = "Game Night";

/** A form sends an age as it was typed, and a program may well send a number. */
const Age = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
/** The token follows from the `requestId`, so a short one would be a token that can be guessed. */
const AnyKnock = z.object({
  requestId: z.optional(z.string().check(z.minLength(32))),
  browser: z.optional(z.string()),
});
const Claim = z.extend(AnyKnock, { name: z.string() });
const Face = z.string().check(z.refine(isFace));
const Join = z.extend(Claim, { age: Age, watch: z.optional(z.boolean()), face: z.optional(Face) });
const Reply = z.extend(Claim, { coming: z.boolean() });
const Create = z.extend(Join, { theme: z.optional(z.string()) });

/** Creating a party, looking one up by its code, and joining it or claiming one's old place in it. */
export function partyRoutes(
  { catalog, store, directory, nodes }: Services,
  settings: Settings,
  urlFor: (request: Request) => string,
): Router {
  const creations = new RateLimit(nodes, "creations", settings.partiesPerMinute);
  const wrongCodes = new RateLimit(nodes, "wrong-codes", settings.wrongCodesPerMinute);
  const random = new Random(makeSeed());

  async function create(
    { theme: typed = "", ...host }: CreateRequest,
    request: Request,
  ): Promise<Membership | Refused> {
    const theme = isBlank(typed) ? DEFAULT_THEME : parseText(typed, "theme");
    if (isRefused(theme)) return theme;
    const party = makeParty(catalog, makeId(host.requestId), makeCode(random), theme);
    const token = makeToken(party.id, host.requestId);
    const person = admit(party, { ...arrivalOf(host), ...hashesOf(token, host) });
    if (isRefused(person)) return person;
    return (
      (await open(party, request)) ?? {
        partyId: party.id,
        code: party.code,
        name: person.name,
        token,
      }
    );
  }

  /** It has no members yet, and the first to join becomes its host. */
  async function createOnScreen(
    { requestId }: Knock,
    request: Request,
  ): Promise<ScreenPass | Refused> {
    const party = makeParty(catalog, makeId(requestId), makeCode(random), DEFAULT_THEME);
    const token = makeToken(party.id, requestId);
    addScreen(party, hashToken(token));
    return (await open(party, request)) ?? { partyId: party.id, code: party.code, token };
  }

  async function open(party: Party, request: Request): Promise<Refused | undefined> {
    if (!(await creations.take(request)))
      return refuse({ code: "too-many-parties", limit: creations.perMinute });
    while (!(await store.parties.insert(party))) {
      // Either the code is taken, or this very request has been granted before.
      const made = await store.parties.find("id", party.id);
      party.code = made?.code ?? makeCode(random);
      if (made) break;
    }
    return undefined;
  }

  async function find(request: Request): Promise<Party | Refused> {
    const code = parseCode(String(request.params.code));
    if (isRefused(code)) return code;
    // Every try counts until it proves right, or a guesser could send all of theirs at once.
    if (!(await wrongCodes.take(request))) {
      await wrongCodes.giveBack(request);
      return refuse({ code: "too-many-wrong-codes", limit: wrongCodes.perMinute });
    }
    const party = await store.parties.find("code", code);
    if (party) await wrongCodes.giveBack(request);
    return party ?? refuse({ code: "no-such-party", field: "code" });
  }

  async function invite(request: Request): Promise<Invitation | Refused> {
    const party = await find(request);
    if (isRefused(party)) return party;
    const { id: partyId, code, theme, startsAt } = party;
    return { partyId, code, theme, ...(startsAt && { startsAt, coming: countComing(party) }) };
  }

  async function sendCalendar(request: Request, response: Response): Promise<void> {
    const party = await find(request);
    if (isRefused(party)) return sendReply(response, party);
    if (!party.startsAt) return sendReply(response, refuse({ code: "no-date" }));
    const file = calendarOf(party, party.startsAt, `${urlFor(request)}p/${party.code}`, Date.now());
    response.attachment("game-night.ics").set("Cache-Control", "no-store").send(file);
  }

  async function enter(
    request: Request,
    knock: Knock,
    callerWith: (hashes: Hashes) => Caller,
  ): Promise<Membership | ScreenPass | Refused> {
    const party = await find(request);
    if (isRefused(party)) return party;
    const token = makeToken(party.id, knock.requestId);
    const entry = await directory.knock(party.id, callerWith(hashesOf(token, knock)));
    return isRefused(entry) ? entry : { partyId: party.id, code: party.code, ...entry, token };
  }

  return Router()
    .post("/parties", replyTo(Create, create))
    .post("/screens", replyTo(AnyKnock, createOnScreen))
    .post(
      "/parties/:code/screens",
      replyTo(AnyKnock, (knock, request) =>
        enter(request, knock, (hashes) => ({ kind: "screen", ...hashes })),
      ),
    )
    .get("/parties/:code", reply(invite))
    .get("/parties/:code/calendar.ics", sendCalendar)
    .post(
      "/parties/:code/replies",
      replyTo(Reply, async ({ name, coming, ...knock }, request) => {
        const replier = { kind: "replier", name, isComing: coming } as const;
        const entry = await enter(request, knock, (hashes) => ({ ...replier, ...hashes }));
        return "name" in entry ? { name: entry.name, coming } : entry;
      }),
    )
    .post(
      "/parties/:code/members",
      replyTo(Join, (guest, request) =>
        enter(request, guest, (hashes) => ({ kind: "newcomer", ...arrivalOf(guest), ...hashes })),
      ),
    )
    .post(
      "/parties/:code/claims",
      replyTo(Claim, ({ name, ...knock }, request) =>
        enter(request, knock, (hashes) => ({ kind: "claimant", name, ...hashes })),
      ),
    );
}

type Hashes = Pick<Arrival, "tokenHash" | "browserHash">;

function hashesOf(token: string, { browser }: Knock): Hashes {
  return { tokenHash: hashToken(token), browserHash: hashBrowser(partyIdOf(token), browser) };
}

function arrivalOf({ name, age, face, watch = false }: JoinRequest): Omit<Arrival, keyof Hashes> {
  return { name, age, face, playsNext: !watch };
}
