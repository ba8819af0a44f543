import "./predict.css";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { teamOf, TEAMS } from "../../../shared/kit/teams.ts";
import type { SittingView } from "../../../shared/party/schema.ts";
import { pickedView, teamName } from "../../catalog.ts";
import { serverNow } from "../../net/api.ts";
import type { LocalMember } from "../../net/local-member.ts";
import { text } from "../../text.ts";
import { Alert, useAsking } from "../../parts/ask.tsx";
import { Badge } from "../../parts/badge.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { useSecondsSince } from "../../parts/hooks.ts";
import { faceOf } from "../../party-faces.ts";
import { nameOf, useVisit, VisitContext } from "./visit.ts";

/** For each member at this screen who has no seat. A TV and a watch link have no members. */
export function Predictions(): JSX.Element | null {
  const { party, locals = [] } = useContext(VisitContext) ?? {};
  const sitting = party?.sitting;
  if (sitting?.status !== "playing") return null;
  const watchers = locals.filter((local) =>
    sitting.players.every(({ memberId }) => memberId !== local.memberId),
  );
  return (
    <>
      {watchers.map((local) => (
        <Prediction key={local.memberId} sitting={sitting} local={local} />
      ))}
    </>
  );
}

interface Props {
  sitting: SittingView;
  local: LocalMember;
}

function Prediction({ sitting, local }: Props): JSX.Element | null {
  const { party, locals } = useVisit();
  const made = sitting.predictions.find(({ memberId }) => memberId === local.memberId);
  const favourite = sitting.players.find(({ memberId }) => memberId === made?.winnerId);
  if (!favourite && sitting.predictUntil === 0) return null;
  return (
    <div class="prediction">
      {locals.length > 1 && <bdi class="tag">{nameOf(party, local.memberId ?? 0)}</bdi>}
      {favourite ? (
        <p role="status">
          <span class="hint">{text.predictions.yours}</span>{" "}
          <Badge badge={favourite.badge} face={faceOf(favourite)} /> <bdi>{favourite.name}</bdi>
        </p>
      ) : (
        <Chance sitting={sitting} local={local} />
      )}
    </div>
  );
}

function Chance({ sitting, local }: Props): JSX.Element {
  const { predictions } = text;
  const [isOpen, setOpen] = useState(false);
  useSecondsSince(0);
  const seconds = Math.floor((sitting.predictUntil - serverNow()) / 1000);
  const isClosed = seconds <= 0 && !sitting.isPaused;
  const clock = !isClosed && !sitting.isPaused && (
    <span class="tag" aria-hidden="true">
      {text.format.clock(seconds)}
    </span>
  );
  return (
    <>
      {isClosed ? (
        <p class="hint">{predictions.closed}</p>
      ) : (
        <button type="button" class="main" onClick={() => setOpen(true)}>
          {predictions.predict} {clock}
        </button>
      )}
      {isOpen && (
        <Dialog title={predictions.question} onClose={() => setOpen(false)}>
          <p class="hint">
            {isClosed ? predictions.closed : predictions.rule} {clock}
          </p>
          {!isClosed && <Favourites sitting={sitting} local={local} />}
        </Dialog>
      )}
    </>
  );
}

function Favourites({ sitting, local }: Props): JSX.Element {
  const { party } = useVisit();
  const { refusal, isBusy, run } = useAsking();
  const { id: matchId, players } = sitting;
  const buttons = players.map(({ memberId, name, badge }) => (
    <button
      key={memberId}
      type="button"
      onClick={() => void (isBusy || run(() => local.ask("predict", { matchId, memberId })))}
    >
      <Badge badge={badge} face={faceOf({ name, badge })} /> <bdi>{name}</bdi>
    </button>
  ));
  return (
    <>
      <div class="favourites" aria-busy={isBusy} data-narrows>
        {pickedView(party)?.hasTeams
          ? TEAMS.map((team) => (
              <div key={team} role="group" aria-label={teamName(party, team)}>
                <h3>{teamName(party, team)}</h3>
                {buttons.filter((_, seat) => teamOf(seat) === team)}
              </div>
            ))
          : buttons}
      </div>
      <Alert refusal={refusal} />
    </>
  );
}
