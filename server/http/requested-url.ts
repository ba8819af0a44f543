import type { Request } from "express";

/** The server's root, as the browser knows it. */
export function requestedUrlOf({ protocol, host }: Request): string {
  const requested = `${protocol}://${host}/`;
  return URL.canParse(requested) ? new URL("/", requested).href : "http://localhost/";
}
