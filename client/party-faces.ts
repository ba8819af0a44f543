/** The faces of the party that this page is at. Scores have only names, and seats only looks. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { withoutDrawing } from "../shared/faces.ts";
import type { MemberView } from "../shared/party/schema.ts";

const company = signal<readonly MemberView[]>([]);

export function usePartyFaces(members: readonly MemberView[] = []): void {
  const key = JSON.stringify(members.map(({ name, badge, face }) => [name, badge, face]));
  useLayoutEffect(() => {
    company.value = members;
    return () => void (company.value = []);
  }, [key]);
}

/** Somebody who has left has none. */
export function faceOf({ name, badge }: { name: string; badge: number }): string | undefined {
  return company.value.find((it) => it.name === name && it.badge === badge)?.face;
}

/** A seat's face with its drawing put back. In a crowd with two alike, neither gets the other's. */
export function withDrawing(badge: number, face: string): string {
  const [wearer, twin] = company.value.filter(
    (it) => it.badge === badge && withoutDrawing(it.face) === face,
  );
  return wearer && !twin ? wearer.face : face;
}
