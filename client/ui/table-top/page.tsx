import "./table-top.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SittingView } from "../../../shared/party/schema.ts";
import { tellDetails } from "../../../shared/text/tell/party.ts";
import { text } from "../../text.ts";
import type { Company } from "../match/match.tsx";
import { AskButton } from "../parts/ask.tsx";
import { Badge } from "../parts/badge.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { useArrival } from "../parts/focus.ts";
import { useWakeLock } from "../parts/wake-lock.ts";
import { Result } from "../party/result.tsx";
import { hostName, useVisit } from "../party/visit.ts";
import { Clock } from "./clock.tsx";
import { TableTopPicture } from "./picture.tsx";

/** While the party plays at the table, the screen keeps the time and then takes the winner. */
export function TableTopPage(props: { sitting: SittingView; company: Company }): JSX.Element {
  const { party, me } = useVisit();
  const { sitting, company } = props;
  const heading = useArrival();
  useWakeLock(sitting.status === "playing");

  if (sitting.status !== "playing") {
    const winners = party.history.find(({ id }) => id === sitting.id)?.winners ?? [];
    const finishers = sitting.players
      .filter(({ name }) => winners.includes(name))
      .map(({ name, badge }) => ({ name, badge, place: 1, hasWon: true, standing: sitting.title }));
    return (
      <main class="table-top-result">
        <Result status={sitting.status} finishers={finishers}>
          {company.afterwards}
          <CopyButton label={text.lobby.copyDetails} content={tellDetails(text, party)} />
        </Result>
      </main>
    );
  }
  return (
    <main class="table-top">
      <section class="card now-playing">
        <TableTopPicture />
        <h1 dir="auto" tabIndex={-1} ref={heading}>
          {sitting.title}
        </h1>
        <Clock party={party} sitting={sitting} heardAt={me.link.heardAt} />
      </section>
      <Winners sitting={sitting} />
      {company.chat}
      <div class="row even">{company.menu}</div>
    </main>
  );
}

function Winners({ sitting }: { sitting: SittingView }): JSX.Element {
  const { party, host } = useVisit();
  const { tableTop } = text;
  const [chosen, setChosen] = useState<readonly number[]>([]);
  const toggle = (id: number): void =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const name = (memberIds: readonly number[]): Promise<unknown> | undefined =>
    host?.ask("name-winners", { matchId: sitting.id, memberIds: [...memberIds] });

  return (
    <section class="card">
      <h2>{host ? tableTop.whoWon : text.lobby.players}</h2>
      <ul class="row" aria-label={text.lobby.players}>
        {sitting.players.map(({ memberId, ...player }) => (
          <li key={memberId}>
            <label class="candidate">
              {host && (
                <input
                  type="checkbox"
                  checked={chosen.includes(memberId)}
                  onChange={() => toggle(memberId)}
                />
              )}
              <Badge badge={player.badge} />
              <bdi>{player.name}</bdi>
            </label>
          </li>
        ))}
      </ul>
      {host ? (
        <div class="row even">
          <AskButton class="main" isOff={chosen.length === 0} ask={async () => name(chosen)}>
            {tableTop.nameWinner}
          </AskButton>
          <AskButton ask={async () => name([])}>{tableTop.nobodyWon}</AskButton>
        </div>
      ) : (
        <p class="hint">{tableTop.hostNames(hostName(party))}</p>
      )}
    </section>
  );
}
