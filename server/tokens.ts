import { createHash, randomBytes } from "node:crypto";

/** What an id or a token is made from, unless the request brings its own so as to be repeatable. */
function makeSecret(): string {
  return randomBytes(32).toString("hex");
}

/** 96 bits, in characters that are safe in a URL and in a Colyseus room id. */
export function makeId(secret = makeSecret()): string {
  return sha256(`id ${secret}`).toString("hex", 0, 12);
}

/** A token names its party, so that it still finds it when the code has changed. */
export function makeToken(partyId: string, secret = makeSecret()): string {
  return `${partyId}.${sha256(`token ${partyId} ${secret}`).toString("base64url", 0, 24)}`;
}

export function partyIdOf(token: string): string {
  return token.split(".", 1)[0] ?? "";
}

export function isId(text: string): boolean {
  return /^[0-9a-f]{24}$/.test(text);
}

/** A member's token gives their token for the party's club, so that neither need be stored. */
export function clubKeyOf(token: string): string {
  return sha256(`club ${token}`).toString("base64url", 0, 24);
}

export function clubTokenFor(clubId: string, key: string): string {
  return `${clubId}.${key}`;
}

export function hashClubToken(clubToken: string): string {
  return hashToken(clubToken.slice(clubToken.indexOf(".") + 1));
}

/** Whether it could be one that this server gave out, for a party or a club. */
export function isToken(token: string): boolean {
  return /^[0-9a-f]{24}\.[\w-]{32}$/.test(token);
}

/** A fast hash is enough: a token is random, so there is no dictionary to try. */
export function hashToken(token: string): string {
  return sha256(token).toString("base64url");
}

/** Different in each party, so that the store cannot follow a browser from one to another. */
export function hashBrowser(partyId: string, browser: string | undefined): string | undefined {
  return browser ? hashToken(`browser ${partyId} ${browser}`) : undefined;
}

function sha256(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
