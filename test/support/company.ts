/** A host at a real page, among guests who need none. */
import type { Membership } from "../../shared/wire/protocol.ts";
import type { Browsers, Device } from "./browser.ts";
import { Guest } from "./guests.ts";
import type { Screen } from "./screens.ts";

export async function hostWithGuests<const Names extends readonly string[]>(
  browsers: Browsers,
  device: Device,
  ...names: Names
): Promise<{ ada: Screen; guests: { [At in keyof Names]: Guest } }> {
  const ada = await (await browsers.open(device)).createParty("Ada");
  const guests: Guest[] = [];
  for (const name of names) guests.push(await joinWithoutPage(browsers, ada.code, name));
  return { ada, guests: guests as { [At in keyof Names]: Guest } };
}

export async function joinWithoutPage(
  { server }: Browsers,
  code: string,
  name: string,
): Promise<Guest> {
  const path = `api/parties/${code}/members`;
  const guest = new Guest(server, (await server.post<Membership>(path, { name, age: "30" })).body);
  await guest.openLobby();
  return guest;
}
