import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Alert, AskButton, useAsking } from "../../parts/ask.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { useArrival } from "../../parts/focus.ts";
import { nameOf, useVisit } from "../party/visit.ts";
import { RecapButton } from "../recap/button.tsx";
import { Champions, Standings } from "./standings.tsx";
import { Choice, Outlook, VoteStatus, yetToVote } from "./vote.tsx";
import { headingOf, words } from "./words.ts";

/** An evening, at the top of the lobby. */
export function EveningCard(): JSX.Element {
  const { party } = useVisit();
  const { evening, sitting } = party;
  const id = useId();
  const heading = useArrival();
  return (
    <section class="card" aria-labelledby={id}>
      <div>
        <h2 id={id} tabIndex={-1} ref={heading}>
          {headingOf(party)}
        </h2>
        <Outlook party={party} />
      </div>
      {evening.status === "over" && <Champions evening={evening} />}
      {evening.status === "over" && <RecapButton isEnding />}
      {evening.status === "on" && sitting?.status !== "playing" && <Ballot />}
      <HostButtons />
      {evening.played > 0 && <Standings evening={evening} />}
    </section>
  );
}

/** People who share a screen vote one after another. After that it changes the last one's vote. */
function Ballot(): JSX.Element {
  const { party, locals, me, host } = useVisit();
  const { choices, votes } = party.evening;
  const { refusal, run } = useAsking();
  const waiting = yetToVote(party);
  const next = locals.find(({ memberId }) => waiting.some(({ id }) => id === memberId));
  const voter = next ?? locals.at(-1) ?? me;
  const chosen = votes.find(({ memberId }) => memberId === voter.memberId)?.gameId;
  const call = next && words.voteOf(nameOf(party, next.memberId ?? 0));
  return (
    <>
      <div class="choices" data-acts-for={voter.memberId}>
        {choices.map((gameId, at) => (
          <button
            key={gameId}
            type="button"
            aria-pressed={gameId === chosen}
            onClick={() => void run(() => voter.ask("vote-game", { gameId }))}
          >
            <Choice party={party} at={at} />
          </button>
        ))}
      </div>
      <Alert refusal={refusal} />
      <VoteStatus party={party} heardAt={me.link.heardAt} call={call} />
      {host && choices.length === 1 && party.games.some(({ leavesOut }) => leavesOut > 0) && (
        <p class="hint">{words.onlyChoice}</p>
      )}
    </>
  );
}

function HostButtons(): JSX.Element | null {
  const { party, host } = useVisit();
  const { status, played } = party.evening;
  if (!host) return null;
  const end = (): Promise<unknown> => host.ask("end-evening", {});
  if (status === "over") return <AskButton ask={end}>{words.close}</AskButton>;
  return (
    <div class="row even">
      <AskButton ask={() => host.ask("pause-evening", { on: status === "on" })}>
        {status === "on" ? words.pause : words.resume}
      </AskButton>
      <ConfirmButton question={played > 0 ? words.endQuestion : undefined} ask={end}>
        {words.end}
      </ConfirmButton>
    </div>
  );
}
