/** Reading stored JSON. Each throws if it is damaged, so that the fault is met here and not later. */
import * as z from "zod/mini";
import type { Catalog } from "../../shared/kit/contract.ts";
import type { Party } from "../../shared/party/party.ts";
import type { Sitting } from "../../shared/party/sittings.ts";

const Named = z.object({ name: z.string() });
const SittingShape = z
  .object({
    id: z.string(),
    gameId: z.string(),
    players: z.array(Named),
    result: z.optional(z.object({ winners: z.array(z.int()) })),
    predictions: z.optional(z.array(z.object({ seat: z.int() }))),
  })
  .check(z.refine(({ players, result }) => !result?.winners.some((seat) => !players[seat])))
  .check(
    z.refine(({ players, predictions = [] }) => predictions.every(({ seat }) => players[seat])),
  );

/** Only its outline, since it is read at every connection. */
const Things = z.array(z.object({}));
const PartyShape = z.object({
  code: z.string(),
  gameId: z.string(),
  sittings: z.array(SittingShape),
  earlierSittings: z.int(),
  members: z.array(Named),
  line: z.array(z.int()),
  leavers: z.array(Named),
  farewells: Things,
  seatClaims: Things,
  screens: z.array(z.string()),
  tableTops: Things,
  snacks: Things,
  snacksTakenBack: Things,
  wishes: z.optional(Things),
  replies: z.optional(z.array(Named)),
  ledger: z.optional(z.object({ standing: Things, covers: Things, paid: Things, agreed: Things })),
  receipts: Things,
  scores: z.array(Named),
  prophets: z.optional(z.array(Named)),
  lineUp: z.optional(z.array(z.int())),
  boxChanges: z.object({}),
  options: z.object({}),
});

export function readParty(document: string, catalog: Catalog): Party {
  return { ...(read(PartyShape, document) as Party), catalog };
}

export function readSitting(document: string): Sitting {
  return read(SittingShape, document) as Sitting;
}

/** For a row of a list, which can do without it. */
export function readIfWhole<Value>(reader: () => Value): Value | undefined {
  try {
    return reader();
  } catch {
    return undefined;
  }
}

function read(shape: z.ZodMiniType, document: string): unknown {
  const value: unknown = JSON.parse(document);
  shape.parse(value);
  return value;
}
