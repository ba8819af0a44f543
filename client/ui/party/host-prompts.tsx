/** What only the host can settle. One is asked at a time, in the lobby and over a match alike. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberView, PartyView } from "../../../shared/party/schema.ts";
import type { LocalMember } from "../../net/local-member.ts";
import { text } from "../../text.ts";
import { AskButton } from "../../parts/ask.tsx";
import { useSecondsSince } from "../../parts/hooks.ts";
import { nameOf, useVisit } from "./visit.ts";

/** How long someone must be away before the host is asked: at first, and after choosing to wait. */
const PATIENCE_SECONDS = { first: 3, again: 45 };

export function HostPrompts(): JSX.Element | null {
  const { party, host } = useVisit();
  const { door, hosting } = text;
  const [[claim], [namesakeId], absentee] = [party.seatClaims, party.namesakeIds, awaited(party)];
  if (!host) return null;
  if (claim) {
    return (
      <Prompt
        key={`claim ${claim.id}`}
        yes={hosting.approve}
        no={hosting.decline}
        answer={(approve) => host.ask("answer-claim", { claimId: claim.id, approve })}
      >
        {hosting.claim(nameOf(party, claim.memberId))}
      </Prompt>
    );
  }
  if (namesakeId) {
    return (
      <Prompt
        key={`namesake ${namesakeId}`}
        yes={door.samePerson}
        no={door.someoneNew}
        answer={(approve) => host.ask("answer-namesake", { memberId: namesakeId, approve })}
      >
        {door.isSamePerson(nameOf(party, namesakeId))}
      </Prompt>
    );
  }
  return absentee ? <Absence key={absentee.id} host={host} member={absentee} /> : null;
}

/** A player who has gone, and for whom no turn timer will play. */
function awaited({ sitting, turnSeconds, games, members }: PartyView): MemberView | undefined {
  const hasTurns = games.some(({ id, hasTurnTimer }) => id === sitting?.gameId && hasTurnTimer);
  if (sitting?.status !== "playing" || turnSeconds > 0 || !hasTurns) return undefined;
  return members.find((it) => it.isPlaying && !it.isOnline && !sitting.standInIds.includes(it.id));
}

function Absence({ host, member }: { host: LocalMember; member: MemberView }): JSX.Element | null {
  const matchId = useVisit().party.sitting?.id ?? "";
  const { door } = text;
  const [wait, setWait] = useState({ since: performance.now(), seconds: PATIENCE_SECONDS.first });
  if (useSecondsSince(wait.since) < wait.seconds) return null;
  const answer = async (isWanted: boolean): Promise<unknown> =>
    isWanted
      ? host.ask("let-bot-sit-in", { matchId, memberId: member.id })
      : setWait({ since: performance.now(), seconds: PATIENCE_SECONDS.again });
  return (
    <Prompt yes={door.letBotSitIn} no={door.keepWaiting} answer={answer}>
      {door.isAway(member.name)}
    </Prompt>
  );
}

function Prompt(props: {
  yes: string;
  no: string;
  answer: (isYes: boolean) => Promise<unknown>;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <aside class="card prompt">
      <p role="status">{props.children}</p>
      <div class="row even">
        <AskButton class="main" ask={() => props.answer(true)}>
          {props.yes}
        </AskButton>
        <AskButton ask={() => props.answer(false)}>{props.no}</AskButton>
      </div>
    </aside>
  );
}
