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
  for (const name of names) {
    const { body } = await browsers.server.post<Membership>(`api/parties/${ada.code}/members`, {
      name,
      age: "30",
    });
    const guest = new Guest(browsers.server, body);
    await guest.openLobby();
    guests.push(guest);
  }
  return { ada, guests: guests as { [At in keyof Names]: Guest } };
}
