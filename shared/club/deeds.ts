import * as z from "zod/mini";
import { CURRENCIES } from "../typed/currencies.ts";

const [text, personId] = [z.string(), z.int()];
const id = z.string().check(z.regex(/^[\w-]{1,64}$/));

/** What members can ask of their club, each at `POST /api/clubs/CLUB/DEED`. */
export const DEED_FIELDS = {
  "rename-club": z.object({ name: text }),
  "rename-person": z.object({ personId, name: text }),
  "merge-people": z.object({ personId, intoId: personId }),
  "remove-person": z.object({ personId }),
  "erase-person": z.object({ personId }),
  "hand-over": z.object({ personId }),
  /** Without a person it is declined. */
  "answer-claim": z.object({ claimId: id, personId: z.optional(personId) }),
  /** By its number, so that a second tap closes no second one. */
  "close-season": z.object({ season: z.int() }),
  "correct-result": z.object({ sittingId: id, seats: z.array(z.int()) }),
  "settle-debt": z.object({ fromId: personId, toId: personId, currency: z.literal(CURRENCIES) }),
  "take-back-prompt": z.object({ gameId: id, text }),
  "remove-prompts": z.object({ gameId: id }),
  "take-back-game": z.object({ title: text }),
  /** Ends every token of the asker's but the one that they ask with. */
  "sign-out-others": z.object({}),
  "delete-club": z.object({}),
};

export type DeedName = keyof typeof DEED_FIELDS;
export type DeedFields<Name extends DeedName> = z.output<(typeof DEED_FIELDS)[Name]>;
