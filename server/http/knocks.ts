/** What those who come to a party's or a club's door bring along. */
import type { Request } from "express";
import * as z from "zod/mini";

/** A form sends an age as it was typed, and a program may well send a number. */
export const Age = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
/** The token follows from the `requestId`, so a short one would be a token that can be guessed. */
export const AnyKnock = z.object({
  requestId: z.optional(z.string().check(z.minLength(32))),
  browser: z.optional(z.string()),
});
export const Claim = z.extend(AnyKnock, { name: z.string() });

export function bearerOf(request: Request): string {
  return /^Bearer +(\S+)$/i.exec(request.get("Authorization") ?? "")?.[1] ?? "";
}
