/** The club as this browser has it, kept up to date. */
import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { DeedFields, DeedName } from "../../../shared/club/deeds.ts";
import type { ClubPerson } from "../../../shared/club/view.ts";
import { isRefused, type Refused } from "../../../shared/refusal.ts";
import { isPassing, keepTrying } from "../../net/retry.ts";
import { callClub, getAdmitted, type Admitted } from "./passes.ts";
import { words } from "./words.ts";

export interface ClubVisit extends Admitted {
  isOrganiser: boolean;
  /** How many times the club has been fetched. */
  looks: number;
  refresh: () => Promise<void>;
  /** Resolves once the page shows what came of it. */
  act: <Name extends DeedName>(deed: Name, fields: DeedFields<Name>) => Promise<unknown>;
  /** One who has been erased has neither a name nor a page. */
  personWith: (id: number) => ClubPerson;
}

export const ClubContext = createContext<ClubVisit | undefined>(undefined);

export function useClub(): ClubVisit {
  const visit = useContext(ClubContext);
  if (!visit) throw new Error("This part belongs on a club's page");
  return visit;
}

/** Passing trouble leaves what was last known on screen. */
export function useAdmission(
  clubId: string,
  everyMs: number,
): [ClubVisit | Refused | undefined, () => Promise<void>] {
  const [known, setKnown] = useState<{ outcome?: Admitted | Refused; looks: number }>({
    looks: 0,
  });
  const asked = useRef(0);
  async function refresh(): Promise<void> {
    const looks = ++asked.current;
    const outcome = await getAdmitted(clubId);
    const isTrouble = isRefused(outcome) && isPassing(outcome.refusal);
    setKnown((old) => (looks < old.looks || (isTrouble && old.outcome) ? old : { outcome, looks }));
  }
  useEffect(() => {
    const look = (): void => void (document.hidden || refresh());
    void refresh();
    const timer = setInterval(look, everyMs);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [clubId]);

  const { outcome, looks } = known;
  if (!outcome || isRefused(outcome)) return [outcome, refresh];
  const { club, pass } = outcome;
  const visit: ClubVisit = {
    club,
    pass,
    looks,
    refresh,
    isOrganiser: club.personId === club.organiserId,
    async act(deed, fields) {
      const answer = await callClub<object>(pass.clubToken, `/${deed}`, fields);
      await refresh();
      return answer;
    },
    personWith: (id) => club.people.find((it) => it.id === id) ?? erased(id),
  };
  return [visit, refresh];
}

function erased(id: number): ClubPerson {
  return { id, name: words.table.erased, badge: 0, face: "", isMember: false, nights: 0 };
}

/** Read again whenever `version` changes. Meanwhile, and if it is the same, the old reply stays. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the route decides the reply
export function useReading<Reply>(part: string, version: unknown): Reply | Refused | undefined {
  const { clubToken } = useClub().pass;
  const [reply, setReply] = useState<Reply | Refused>();
  useEffect(() => {
    const show = (next: Reply | Refused): void =>
      setReply((old) => {
        const isTrouble = isRefused(next) && isPassing(next.refusal);
        return old && (isTrouble || JSON.stringify(old) === JSON.stringify(next)) ? old : next;
      });
    return keepTrying(() => callClub<Reply>(clubToken, part), show);
  }, [clubToken, part, JSON.stringify(version)]);
  return reply;
}
