import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { ROOT } from "../address.ts";

const PATIENCE_MS = 10_000;

let serverLeadMs = 0;

/** In ms since 1970, to within a second, however this device's own clock is set. */
export function serverNow(): number {
  return Date.now() + serverLeadMs;
}

/** A GET, or with a body a POST. Whatever goes wrong on the way comes back as a refusal. */
export async function callApi<Reply>(
  route: string,
  body?: object,
  token?: string,
): Promise<Reply | Refused> {
  try {
    const headers = {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const sent = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetchInTime(`${ROOT}api/${route}`, { headers, ...sent });
    // The reply to a GET may be an old one, from the cache.
    const sentAt = body && Date.parse(response?.headers.get("Date") ?? "");
    if (sentAt) serverLeadMs = sentAt - Date.now();
    const reply = (await response?.json().catch(() => undefined)) as Reply | Refused | undefined;
    const isOurs = reply !== undefined && (response?.ok || isRefused(reply));
    return isOurs ? reply : refuse({ code: "unreachable" });
  } catch (error) {
    return pageFault(error);
  }
}

/** Nothing, if the network fails. It throws only over a fault in the page. */
export function fetchInTime(url: string, init?: RequestInit): Promise<Response | undefined> {
  return fetch(url, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => undefined);
}

/** A script has thrown. No better network will mend that, so it is never tried again. */
export function pageFault(error: unknown): Refused {
  reportError(error);
  return refuse({ code: "page-fault" });
}
