import { Router } from "express";
import * as z from "zod/mini";
import { makeSeed, Random } from "../../shared/match/random.ts";
import { makeCode, parseCode } from "../../shared/party/code.ts";
import { admit, type Arrival } from "../../shared/party/members.ts";
import { makeParty, type Party } from "../../shared/party/party.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { isBlank, parseText } from "../../shared/typed/text.ts";
import type {
  CreateRequest,
  Invitation,
  JoinRequest,
  Membership,
} from "../../shared/wire/protocol.ts";
import type { Directory } from "../rooms/directory.ts";
import type { Entry } from "../rooms/party-room.ts";
import type { Store } from "../store/store.ts";
import { hashToken, makeId, makeToken } from "../tokens.ts";
import { reply, replyTo } from "./replies.ts";

const DEFAULT_THEME = "Game Night";

/** A form sends an age as it was typed, and a program may well send a number. */
const Age = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
const Join = z.object({ name: z.string(), age: Age, watch: z.optional(z.boolean()) });
const Claim = z.object({ name: z.string() });
const Create = z.extend(Join, { theme: z.optional(z.string()) });

/** Creating a party, looking one up by its code, and joining it or asking for a seat in it. */
export function partyRoutes(store: Store, directory: Directory): Router {
  const random = new Random(makeSeed());

  async function create({
    theme: typed = "",
    ...host
  }: CreateRequest): Promise<Membership | Refused> {
    const theme = isBlank(typed) ? DEFAULT_THEME : parseText(typed, "theme");
    if (isRefused(theme)) return theme;
    const party = makeParty(makeId(), makeCode(random), theme);
    const token = makeToken(party.id);
    const person = admit(party, arrivalOf(host, token));
    if (isRefused(person)) return person;

    while (!(await store.parties.insert(party))) party.code = makeCode(random);
    return { partyId: party.id, code: party.code, name: person.name, token };
  }

  async function find(typedCode = ""): Promise<Party | Refused> {
    const code = parseCode(typedCode);
    if (isRefused(code)) return code;
    const party = await store.parties.find("code", code);
    return party ?? refuse({ code: "no-such-party", field: "code" });
  }

  async function invite(typedCode?: string): Promise<Invitation | Refused> {
    const party = await find(typedCode);
    return isRefused(party) ? party : { partyId: party.id, code: party.code, theme: party.theme };
  }

  async function enter(
    typedCode: string | undefined,
    knock: (partyId: string, token: string) => Promise<Entry>,
  ): Promise<Membership | Refused> {
    const party = await find(typedCode);
    if (isRefused(party)) return party;
    const token = makeToken(party.id);
    const person = await knock(party.id, token);
    if (isRefused(person)) return person;
    return { partyId: party.id, code: party.code, name: person.name, token };
  }

  return Router()
    .post("/parties", replyTo(Create, create))
    .get(
      "/parties/:code",
      reply(({ params }) => invite(params.code)),
    )
    .post(
      "/parties/:code/members",
      replyTo(Join, (guest, { params }) =>
        enter(params.code, (id, token) => directory.knock(id, "admit", arrivalOf(guest, token))),
      ),
    )
    .post(
      "/parties/:code/claims",
      replyTo(Claim, ({ name }, { params }) =>
        enter(params.code, (id, token) =>
          directory.knock(id, "claimSeat", { name, tokenHash: hashToken(token) }),
        ),
      ),
    );
}

function arrivalOf({ name, age, watch = false }: JoinRequest, token: string): Arrival {
  return { name, age, playsNext: !watch, tokenHash: hashToken(token) };
}
