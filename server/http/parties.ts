import { Router, type Request } from "express";
import * as z from "zod/mini";
import { makeSeed, Random } from "../../shared/match/random.ts";
import { makeCode, parseCode } from "../../shared/party/code.ts";
import type { Caller } from "../../shared/party/door.ts";
import { admit, type Arrival } from "../../shared/party/members.ts";
import { makeParty, type Party } from "../../shared/party/party.ts";
import { addScreen } from "../../shared/party/screens.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { isBlank, parseText } from "../../shared/typed/text.ts";
import type {
  CreateRequest,
  Invitation,
  JoinRequest,
  Membership,
  ScreenPass,
} from "../../shared/wire/protocol.ts";
import type { Services } from "../services.ts";
import type { Settings } from "../settings.ts";
import { hashToken, makeId, makeToken } from "../tokens.ts";
import { RateLimit } from "./rate-limits.ts";
import { reply, replyTo } from "./replies.ts";

const DEFAULT_THEME = "Game Night";

/** A form sends an age as it was typed, and a program may well send a number. */
const Age = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
const Join = z.object({ name: z.string(), age: Age, watch: z.optional(z.boolean()) });
const Claim = z.object({ name: z.string() });
const Create = z.extend(Join, { theme: z.optional(z.string()) });

/** Creating a party, looking one up by its code, and joining it or asking for a seat in it. */
export function partyRoutes({ store, directory, nodes }: Services, settings: Settings): Router {
  const creations = new RateLimit(nodes, "creations", settings.partiesPerMinute);
  const wrongCodes = new RateLimit(nodes, "wrong-codes", settings.wrongCodesPerMinute);
  const random = new Random(makeSeed());

  async function create(
    { theme: typed = "", ...host }: CreateRequest,
    request: Request,
  ): Promise<Membership | Refused> {
    const theme = isBlank(typed) ? DEFAULT_THEME : parseText(typed, "theme");
    if (isRefused(theme)) return theme;
    const party = makeParty(makeId(), makeCode(random), theme);
    const token = makeToken(party.id);
    const person = admit(party, arrivalOf(host, hashToken(token)));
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
  async function createOnScreen(request: Request): Promise<ScreenPass | Refused> {
    const party = makeParty(makeId(), makeCode(random), DEFAULT_THEME);
    const token = makeToken(party.id);
    addScreen(party, hashToken(token));
    return (await open(party, request)) ?? { partyId: party.id, code: party.code, token };
  }

  async function open(party: Party, request: Request): Promise<Refused | undefined> {
    if (!(await creations.take(request)))
      return refuse({ code: "too-many-parties", limit: creations.perMinute });
    while (!(await store.parties.insert(party))) party.code = makeCode(random);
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
    return isRefused(party) ? party : { partyId: party.id, code: party.code, theme: party.theme };
  }

  async function enter(
    request: Request,
    callerWith: (tokenHash: string) => Caller,
  ): Promise<Membership | ScreenPass | Refused> {
    const party = await find(request);
    if (isRefused(party)) return party;
    const token = makeToken(party.id);
    const entry = await directory.knock(party.id, callerWith(hashToken(token)));
    return isRefused(entry) ? entry : { partyId: party.id, code: party.code, ...entry, token };
  }

  return Router()
    .post("/parties", replyTo(Create, create))
    .post("/screens", reply(createOnScreen))
    .post(
      "/parties/:code/screens",
      reply((request) => enter(request, (tokenHash) => ({ kind: "screen", tokenHash }))),
    )
    .get("/parties/:code", reply(invite))
    .post(
      "/parties/:code/members",
      replyTo(Join, (guest, request) =>
        enter(request, (tokenHash) => ({ kind: "newcomer", ...arrivalOf(guest, tokenHash) })),
      ),
    )
    .post(
      "/parties/:code/claims",
      replyTo(Claim, ({ name }, request) =>
        enter(request, (tokenHash) => ({ kind: "claimant", name, tokenHash })),
      ),
    );
}

function arrivalOf({ name, age, watch = false }: JoinRequest, tokenHash: string): Arrival {
  return { name, age, playsNext: !watch, tokenHash };
}
