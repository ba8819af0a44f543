/** A private link that has been opened, scanned or pasted. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isRefused } from "../../../shared/refusal.ts";
import { goTo } from "../../address.ts";
import type { KeptPass } from "../../net/clubs.ts";
import { Alert } from "../../parts/ask.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { useLoaded } from "../../parts/hooks.ts";
import { onWindow } from "../../stoppable.ts";
import { callClub, clubIdOf, keepPass, tokenIn } from "./passes.ts";
import { words } from "./words.ts";

/** It is taken out of the address at once, so that nobody passes it on as the club's link. */
export function useOfferedToken(
  clubId: string,
): [string | undefined, (token: string | undefined) => void] {
  const [offered, setOffered] = useState<string>();
  function offer(token: string | undefined): void {
    if (!token || clubIdOf(token) === clubId) setOffered(token);
    else goTo(`c/${clubIdOf(token)}#${token}`, { replace: true });
  }
  useLayoutEffect(() => {
    function take(): void {
      const { hash, pathname } = location;
      if (!hash) return;
      history.replaceState(null, "", pathname);
      offer(tokenIn(hash));
    }
    take();
    return onWindow("hashchange", take);
  }, [clubId]);
  return [offered, offer];
}

interface Props {
  token: string;
  /** Who this browser is in the club already. */
  current: KeptPass | undefined;
  onDone: () => Promise<void>;
}

export function LinkOffer({ token, current, onDone }: Props): JSX.Element | null {
  const reply = useLoaded(() => callClub(token), [token]);
  const club = isRefused(reply) ? undefined : reply;
  const isSomebodyElse = !!club && !!current && current.personId !== club.personId;
  useEffect(() => {
    if (!club || isSomebodyElse) return;
    if (!current) keepPass(token, club, { isFirst: true, isLinkSeen: true });
    void onDone();
  }, [club, isSomebodyElse]);

  if (isRefused(reply)) {
    if (reply.refusal.code !== "not-in-club") return <Alert refusal={reply.refusal} />;
    return (
      <p class="alert" role="alert">
        {words.door.deadLink}
      </p>
    );
  }
  if (!isSomebodyElse) return null;
  const name = club.people.find(({ id }) => id === club.personId)?.name ?? "";
  return (
    <Confirm
      question={words.door.switchQuestion(current.name, name)}
      ask={async () => keepPass(token, club, { isFirst: true, isLinkSeen: true })}
      onClose={() => void onDone()}
    />
  );
}
