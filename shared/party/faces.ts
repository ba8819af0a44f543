import { BOT_FACE, drawingIn, firstFace, isFace, withoutDrawing } from "../faces.ts";
import { refuse, type Refused } from "../refusal.ts";
import type { Leaver, Member, Party, Person } from "./party.ts";
import type { PartyView } from "./schema.ts";

/** As the party sees it. A mute covers what somebody draws as well as what they say. */
export function faceOf(member: Member | Leaver): string {
  if ("isBot" in member && member.isBot) return BOT_FACE;
  const { name, face = firstFace(name), isMuted } = member;
  return isMuted ? withoutDrawing(face) : face;
}

/** Of those whom a row names. They have no drawings, which the host could no longer wipe off. */
export function looksOfLeavers(
  { leavers }: Party,
  rows: readonly { name: string }[],
): PartyView["leavers"] {
  const names = new Set(rows.map(({ name }) => name));
  return leavers
    .filter(({ name }) => names.has(name))
    .map((it) => ({ name: it.name, badge: it.badge, face: withoutDrawing(faceOf(it)) }));
}

export function setFace(person: Person, face: string): Refused | undefined {
  if (!isFace(face)) return refuse({ code: "bad-request" });
  if (person.isMuted && drawingIn(face)) return refuse({ code: "muted" });
  person.face = face;
  return undefined;
}

export function resetFace(person: Person): undefined {
  person.face &&= withoutDrawing(person.face);
}
