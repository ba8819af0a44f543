/** The snacks and their bill, as parts of `PartySchema`. */
import { schema, t } from "@colyseus/schema";

export const SnackSchema = schema(
  {
    id: t.number(),
    description: t.string(),
    pennies: t.number(),
    /** Who may take it back. */
    keeperId: t.number(),
    provider: t.string(),
    /** Its price is to come. */
    isUnpriced: t.boolean().optional(),
  },
  "Snack",
);

export const PaymentSchema = schema(
  {
    from: t.string(),
    to: t.string(),
    pennies: t.number(),
    hasPayeeLeft: t.boolean().optional(),
    hasPayerLeft: t.boolean().optional(),
  },
  "Payment",
);

export const WishSchema = schema(
  { id: t.number(), description: t.string(), wisherId: t.number(), wisher: t.string() },
  "Wish",
);

const ShareSchema = schema(
  {
    memberId: t.number(),
    name: t.string(),
    payerId: t.number(),
    payer: t.string(),
    pennies: t.number(),
  },
  "Share",
);

const CoverSchema = schema({ memberId: t.number(), payerId: t.number() }, "Cover");

const PaidSchema = schema(
  {
    id: t.number(),
    fromId: t.number(),
    from: t.string(),
    toId: t.number(),
    to: t.string(),
    pennies: t.number(),
  },
  "Paid",
);

export const BillSchema = schema(
  {
    isClosed: t.boolean(),
    /** Those that stand since someone left, or all of a closed bill. The other sharers split the rest. */
    fixedShares: t.array(ShareSchema),
    /** Whose share is on whom. */
    covers: t.array(CoverSchema),
    /** Ticked, and so no longer among the party's `payments`. */
    paid: t.array(PaidSchema),
  },
  "Bill",
);
