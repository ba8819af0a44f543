/** Shared screens, which use the server as the TV's page does. */
import assert from "node:assert/strict";
import type { PartyView } from "../../shared/party/schema.ts";
import type { ScreenPass } from "../../shared/wire/protocol.ts";
import type { TestServer } from "./server.ts";
import { Tab } from "./tabs.ts";

/** Without a code, opens a new party. */
export async function showOnTv(server: TestServer, code?: string) {
  const path = code ? `api/parties/${code}/screens` : "api/screens";
  const { body: pass } = await server.post<ScreenPass>(path);
  assert.equal(pass.refusal, undefined);
  return { pass, tab: await switchOn(server, pass) };
}

export function switchOn(server: TestServer, { token }: ScreenPass): Promise<Tab<PartyView>> {
  return new Tab<PartyView>().connect(server, "api/connections", { token });
}
