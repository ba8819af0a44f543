import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { ROOT } from "../address.ts";

const PATIENCE_MS = 10_000;

/** A GET, or with a body a POST. Whatever goes wrong on the way comes back as a refusal. */
export async function callApi<Reply>(route: string, body?: object): Promise<Reply | Refused> {
  try {
    const response = await fetch(`${ROOT}api/${route}`, {
      signal: AbortSignal.timeout(PATIENCE_MS),
      ...(body && {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      }),
    });
    const reply = (await response.json()) as Reply | Refused;
    return response.ok || isRefused(reply) ? reply : refuse({ code: "unreachable" });
  } catch {
    return refuse({ code: "unreachable" });
  }
}

/** For code that is fetched on demand. */
export function orUnreachable<Code>(loading: Promise<Code>): Promise<Code | Refused> {
  return loading.catch(() => refuse({ code: "unreachable" }));
}
