import "./table-top.css";
import type { JSX } from "preact";
import type { SittingView } from "../../../shared/party/schema.ts";
import { tellDetails } from "../../../shared/text/details.ts";
import { text } from "../../text.ts";
import type { Surroundings } from "../match/match.tsx";
import { CopyButton } from "../../parts/copy-button.tsx";
import { useArrival } from "../../parts/focus.ts";
import { useWakeLock } from "../../parts/wake-lock.ts";
import { faceOf } from "../../party-faces.ts";
import { Predictions } from "../party/predict.tsx";
import { Result } from "../party/result.tsx";
import { hostName, useVisit } from "../party/visit.ts";
import { Clock } from "./clock.tsx";
import { TableTopPicture } from "./picture.tsx";
import { CorrectResult, Winners } from "./winners.tsx";

/** While the party plays at the table, the screen keeps the time and then takes the winner. */
export function TableTopPage(props: {
  sitting: SittingView;
  surroundings: Surroundings;
}): JSX.Element {
  const { party, me, host } = useVisit();
  const { sitting, surroundings } = props;
  const heading = useArrival();
  useWakeLock(sitting.status === "playing");

  if (sitting.status !== "playing") {
    const finishers = sitting.players
      .filter(({ memberId }) => sitting.winnerIds.includes(memberId))
      .map((player) => ({
        ...player,
        face: faceOf(player),
        place: 1,
        hasWon: true,
        standing: sitting.title,
      }));
    return (
      <main class="table-top-result">
        <Result status={sitting.status} finishers={finishers} remark={surroundings.remark}>
          {surroundings.afterwards}
          <CorrectResult />
          <CopyButton
            label={text.lobby.copyDetails}
            content={tellDetails(text, party, sitting.title)}
          />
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
        <Predictions />
      </section>
      <section class="card">
        <h2>{host ? text.tableTop.whoWon : text.lobby.players}</h2>
        <Winners
          sitting={sitting}
          name={
            host && ((memberIds) => host.ask("name-winners", { matchId: sitting.id, memberIds }))
          }
        />
        {!host && <p class="hint">{text.tableTop.hostNames(hostName(party))}</p>}
      </section>
      {surroundings.chat}
      <div class="row even">{surroundings.menu}</div>
    </main>
  );
}
