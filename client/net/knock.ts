import type { Refused } from "../../shared/refusal.ts";
import { callApi } from "./api.ts";
import { browserId } from "./browser-id.ts";
import { Resending } from "./resending.ts";

const knocks = new Resending();

/** Asks the API for a token, in a way that is safe to repeat. */
export function knock<Pass>(route: string, fields: object = {}): Promise<Pass | Refused> {
  return knocks.send(route, { ...fields, browser: browserId() }, (marked) =>
    callApi<Pass>(route, marked),
  );
}
