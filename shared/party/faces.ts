import { BOT_FACE, drawingIn, firstFace, isFace, withoutDrawing } from "../faces.ts";
import { refuse, type Refused } from "../refusal.ts";
import type { Leaver, Member, Person } from "./party.ts";

/** As the party sees it. A mute covers what somebody draws as well as what they say. */
export function faceOf(member: Member | Leaver): string {
  if ("isBot" in member && member.isBot) return BOT_FACE;
  const { name, face = firstFace(name), isMuted } = member;
  return isMuted ? withoutDrawing(face) : face;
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
