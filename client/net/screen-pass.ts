import { isRefused, type Refused } from "../../shared/refusal.ts";
import type { ScreenPass } from "../../shared/wire/protocol.ts";
import { makeNote } from "../storage.ts";
import { knock } from "./knock.ts";

/** Kept for the browser and not the tab, so that a TV that was switched off finds its way back. */
const kept = makeNote<ScreenPass | null>("browser", "screen", null);

/** For the party with that code. Without a code, for the party that this browser last showed. */
export async function passFor(code: string | undefined): Promise<ScreenPass | Refused | undefined> {
  const pass = keptPass();
  if (code === undefined || pass?.code === code) return pass;
  return askForPass(`parties/${code}/screens`);
}

export function openPartyOnScreen(): Promise<ScreenPass | Refused> {
  return askForPass("screens");
}

export function keptPass(): ScreenPass | undefined {
  return kept.read() ?? undefined;
}

export function keepPass(pass: ScreenPass | null): void {
  kept.write(pass);
}

async function askForPass(route: string): Promise<ScreenPass | Refused> {
  const pass = await knock<ScreenPass>(route);
  if (!isRefused(pass)) keepPass(pass);
  return pass;
}
