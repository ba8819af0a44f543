import { createHash, randomBytes } from "node:crypto";

/** 96 random bits, in characters that are safe in a URL and in a Colyseus room id. */
export function makeId(): string {
  return randomBytes(12).toString("hex");
}

/** A token names its party, so that it still finds it when the code has changed. */
export function makeToken(partyId: string): string {
  return `${partyId}.${randomBytes(24).toString("base64url")}`;
}

export function partyIdOf(token: string): string {
  return token.split(".", 1)[0] ?? "";
}

/** A fast hash is enough: a token is random, so there is no dictionary to try. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
