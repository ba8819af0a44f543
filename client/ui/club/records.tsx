import type { JSX } from "preact";
import type { Best } from "../../../shared/club/view.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { loadCode } from "../../net/scripts.ts";
import { Badge } from "../../parts/badge.tsx";
import { useLoaded } from "../../parts/hooks.ts";
import { Icon } from "../../parts/icon.tsx";
import { text } from "../../text.ts";
import { useClub } from "./club.ts";
import { tellBest, type ToldBest } from "./feats.ts";
import { Card, ClubLink, Unread } from "./parts.tsx";
import { words } from "./words.ts";

export function addressOfBest({ matchId, kind, course }: Best): string {
  return ["records", matchId, kind, course].filter(Boolean).map(encodeURIComponent).join("/");
}

export function Records(): JSX.Element {
  const { records } = useClub().club;
  const told = useLoaded(
    () => loadCode(() => Promise.all(records.map(tellBest))),
    [JSON.stringify(records)],
  );
  if (!told || isRefused(told)) return <Unread reply={told} />;
  const known = told.filter((it) => it !== undefined);
  return (
    <>
      {known.length === 0 && (
        <Card heading={words.pages.records}>
          <p class="hint">{words.records.none}</p>
        </Card>
      )}
      {[...new Set(known.map(({ game }) => game))].map((game) => (
        <Card key={game} heading={game}>
          <ul class="club-rows">
            {known
              .filter((it) => it.game === game)
              .map((it) => (
                <Row key={addressOfBest(it.best)} {...it} />
              ))}
          </ul>
        </Card>
      ))}
    </>
  );
}

function Row({ best, name, figure }: ToldBest): JSX.Element {
  const holder = useClub().personWith(best.personId);
  return (
    <li>
      <ClubLink to={addressOfBest(best)}>
        <Badge badge={holder.badge} face={holder.face} />
        <span class="club-what">
          <span>{name}</span>
          <b class="winner total">{figure}</b>
          <small class="hint">
            <bdi>{holder.name}</bdi>
          </small>
          <small class="hint">{words.day(best.playedAt)}</small>
        </span>
        <Icon name="play" />
        <span class="unseen">{text.replay.heading}</span>
      </ClubLink>
    </li>
  );
}
