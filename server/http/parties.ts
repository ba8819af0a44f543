import { Router, type Request, type Response } from "express";
import * as z from "zod/mini";
import { isFace } from "../../shared/faces.ts";
import { MAX_CLUB_TOKENS } from "../../shared/limits.ts";
import { makeCode, parseCode } from "../../shared/party/code.ts";
import type { Caller } from "../../shared/party/door.ts";
import { addPerson, type Arrival } from "../../shared/party/members.ts";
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
import { random } from "../random.ts";
import type { Services } from "../rooms/services.ts";
import { hashBrowser, hashToken, makeId, makeToken, partyIdOf } from "../tokens.ts";
import { calendarOf } from "./calendar.ts";
import { errand, reply, replyTo, sendReply } from "./replies.ts";
import type { ClubDoor } from "./club-door.ts";
import { Age, AnyKnock, Claim } from "./knocks.ts";
import type { Limits } from "./rate-limits.ts";

const DEFAULT_THEME = "Game Night";

const Face = z.string().check(z.refine(isFace));
const Reply = z.extend(Claim, { coming: z.boolean() });
const ClubTokens = z.optional(z.array(z.string()).check(z.maxLength(MAX_CLUB_TOKENS)));
const Join = z.extend(Claim, {
  age: Age,
  watch: z.optional(z.boolean()),
  face: z.optional(Face),
  clubTokens: ClubTokens,
  ownClubTokens: ClubTokens,
});
const Create = z.extend(Join, { theme: z.optional(z.string()) });

/** Creating a party, looking one up by its code, and joining it or claiming one's old place in it. */
export function partyRoutes(
  { catalog, store, directory }: Services,
  clubDoor: ClubDoor,
  limits: Limits,
  urlFor: (request: Request) => string,
): Router {
  async function create(
    { theme: typed = "", ...host }: CreateRequest,
    request: Request,
  ): Promise<Membership | Refused> {
    const theme = isBlank(typed) ? DEFAULT_THEME : parseText(typed, "theme");
    if (isRefused(theme)) return theme;
    const party = makeParty(catalog, makeId(host.requestId), makeCode(random), theme);
    const token = makeToken(party.id, host.requestId);
    const person = addPerson(party, { ...arrivalOf(host), ...hashesOf(token, host) });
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
    const refused = limits.checkCreator(request) ?? (await limits.takeCreation(request));
    if (refused) return refused;
    while (!(await store.parties.insert(party))) {
      // Either the code is taken, or this very request has been granted before.
      const made = await store.parties.find("id", party.id);
      const code = made?.code ?? (await store.parties.findFreeCode());
      if (isRefused(code)) return code;
      party.code = code;
      if (made) break;
    }
    return undefined;
  }

  async function find(request: Request): Promise<Party | Refused> {
    const code = parseCode(String(request.params.code));
    if (isRefused(code)) return code;
    const refused = await limits.takeGuess(request);
    if (refused) return refused;
    const party = await store.parties.find("code", code);
    if (party) await limits.noteRightGuess(request);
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
    party: Party | Refused,
    knock: Knock,
    callerWith: (hashes: Hashes) => Caller,
  ): Promise<Membership | ScreenPass | Refused> {
    if (isRefused(party)) return party;
    const token = makeToken(party.id, knock.requestId);
    const entry = await directory.knock(party.id, callerWith(hashesOf(token, knock)));
    return isRefused(entry) ? entry : { partyId: party.id, code: party.code, ...entry, token };
  }

  async function join(guest: JoinRequest, request: Request): Promise<ScreenPass | Refused> {
    const [party, arrival] = [await find(request), arrivalOf(guest)];
    if (isRefused(party)) return party;
    const regular = await clubDoor.recognise(party, guest);
    if (regular) return clubDoor.join(party, regular, { ...guest, ...arrival });
    return enter(party, guest, (hashes) => ({ kind: "newcomer", ...arrival, ...hashes }));
  }

  return Router()
    .post("/parties", replyTo(Create, create))
    .post("/screens", replyTo(AnyKnock, createOnScreen))
    .post(
      "/parties/:code/screens",
      replyTo(AnyKnock, async (knock, request) =>
        enter(await find(request), knock, (hashes) => ({ kind: "screen", ...hashes })),
      ),
    )
    .get("/parties/:code", reply(invite))
    .get("/parties/:code/calendar.ics", errand(sendCalendar))
    .post(
      "/parties/:code/replies",
      replyTo(Reply, async ({ name, coming, ...knock }, request) => {
        const replier = { kind: "replier", name, isComing: coming } as const;
        const entry = await enter(await find(request), knock, (hashes) => ({
          ...replier,
          ...hashes,
        }));
        return "name" in entry ? { name: entry.name, coming } : entry;
      }),
    )
    .post("/parties/:code/members", replyTo(Join, join))
    .post(
      "/parties/:code/claims",
      replyTo(Claim, async ({ name, ...knock }, request) =>
        enter(await find(request), knock, (hashes) => ({ kind: "claimant", name, ...hashes })),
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
