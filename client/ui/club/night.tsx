import "../table-top/table-top.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NightView } from "../../../shared/club/view.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { loadCode } from "../../net/scripts.ts";
import { Confirm } from "../../parts/confirm.tsx";
import { useLoaded } from "../../parts/hooks.ts";
import { text } from "../../text.ts";
import { tell } from "../recap/tell.ts";
import { RecapView } from "../recap/view.tsx";
import { words as recapWords } from "../recap/words.ts";
import { useClub, useReading } from "./club.ts";
import { Card, Unread } from "./parts.tsx";
import { words } from "./words.ts";

type TableTop = NightView["tableTops"][number];

export function NightPage({ id }: { id: string }): JSX.Element {
  const { club, isOrganiser } = useClub();
  const [corrections, setCorrections] = useState(0);
  const version = [corrections, club.nights.find((it) => it.id === id), club.people];
  const night = useReading<NightView>(`/nights/${id}`, version);
  const recap = isRefused(night) ? undefined : night?.recap;
  const told = useLoaded(() => recap && loadCode(() => tell(recap)), [recap]);
  if (!night || isRefused(night)) return <Unread reply={night} />;
  return (
    <>
      {!told || isRefused(told) ? (
        <Unread reply={told} />
      ) : (
        <Card heading={recapWords.heading}>
          <RecapView told={told} />
        </Card>
      )}
      {isOrganiser && night.tableTops.length > 0 && (
        <Card heading={words.nights.tableTops}>
          <ul class="lines">
            {night.tableTops.map((game) => (
              <Result
                key={game.sittingId}
                game={game}
                onAsked={() => setCorrections((it) => it + 1)}
              />
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

function Result({ game, onAsked }: { game: TableTop; onAsked: () => void }): JSX.Element {
  const { act } = useClub();
  const { sittingId, title, seats } = game;
  const winners = seats.filter(({ isWinner }) => isWinner);
  const [ticked, setTicked] = useState<number[]>();
  const toggle = (seat: number): void =>
    setTicked((old = []) =>
      old.includes(seat) ? old.filter((it) => it !== seat) : [...old, seat],
    );
  const extras = (
    <ul class="row" aria-label={text.lobby.players}>
      {seats.map(({ seat, name }) => (
        <li key={seat}>
          <label class="candidate">
            <input type="checkbox" checked={ticked?.includes(seat)} onChange={() => toggle(seat)} />
            <bdi>{name}</bdi>
          </label>
        </li>
      ))}
    </ul>
  );
  return (
    <li>
      <span class="grow">
        <bdi>{title}</bdi>{" "}
        <small class="hint">{text.lobby.winners(winners.map(({ name }) => name))}</small>
      </span>
      <button
        type="button"
        aria-label={words.nights.correctGame(title)}
        onClick={() => setTicked(winners.map(({ seat }) => seat))}
      >
        {words.nights.correct}
      </button>
      {ticked && (
        <Confirm
          question={{ ...words.nights.question(title), extras }}
          ask={() => act("correct-result", { sittingId, seats: ticked }).finally(onAsked)}
          onClose={() => setTicked(undefined)}
        />
      )}
    </li>
  );
}
