/** The faces of the party that this page is at. Scores have only names, and seats only looks. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { withoutDrawing } from "../shared/faces.ts";
import type { MemberView, PartyView } from "../shared/party/schema.ts";

type Wearer = Pick<MemberView, "name" | "badge" | "face">;

const company = signal<readonly MemberView[]>([]);
const gone = signal<readonly Wearer[]>([]);

export function usePartyFaces({ members = [], leavers = [] }: Partial<PartyView> = {}): void {
  const key = JSON.stringify([
    members.map(({ name, badge, face }) => [name, badge, face]),
    leavers,
  ]);
  useLayoutEffect(() => {
    company.value = members;
    gone.value = leavers;
    return () => void (company.value = gone.value = []);
  }, [key]);
}

/** Nobody, on a watch link. */
export function peopleAtParty(): Wearer[] {
  return company.value.filter(({ isBot }) => !isBot);
}

export function faceOf({ name, badge }: Omit<Wearer, "face">): string | undefined {
  return [...company.value, ...gone.value].find((it) => it.name === name && it.badge === badge)
    ?.face;
}

/** A seat's face with its drawing put back. In a crowd with two alike, neither gets the other's. */
export function withDrawing(badge: number, face: string): string {
  const [wearer, twin] = company.value.filter(
    (it) => it.badge === badge && withoutDrawing(it.face) === face,
  );
  return wearer && !twin ? wearer.face : face;
}
