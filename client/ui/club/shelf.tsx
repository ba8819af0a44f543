import type { JSX } from "preact";
import type { ShelfView } from "../../../shared/club/view.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { titleOf } from "../../catalog.ts";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Icon } from "../../parts/icon.tsx";
import { useClub, useReading } from "./club.ts";
import { Card, Unread } from "./parts.tsx";
import { words } from "./words.ts";

/** What the club brings to its next party. */
export function Shelf(): JSX.Element {
  const { looks, isOrganiser, act } = useClub();
  const kept = useReading<ShelfView>("/shelf", looks);
  const { shelf } = words;
  if (!kept || isRefused(kept)) return <Unread reply={kept} />;
  return (
    <>
      <Card heading={shelf.games}>
        {kept.tableTops.length === 0 && <p class="hint">{shelf.noGames}</p>}
        <ul class="lines">
          {kept.tableTops.map(({ title, minPlayers, maxPlayers, minutes }) => (
            <li key={title}>
              <span class="club-what">
                <bdi>{title}</bdi>
                <small class="hint">{shelf.box(minPlayers, maxPlayers, minutes)}</small>
              </span>
              {isOrganiser && (
                <TakeBack what={title} ask={() => act("take-back-game", { title })} />
              )}
            </li>
          ))}
        </ul>
      </Card>
      <Card heading={shelf.prompts}>
        {kept.prompts.length === 0 && <p class="hint">{shelf.noPrompts}</p>}
        {kept.prompts.map((prompts) => (
          <Prompts key={prompts.gameId} {...prompts} />
        ))}
      </Card>
    </>
  );
}

function Prompts({ gameId, count, own }: ShelfView["prompts"][number]): JSX.Element {
  const { isOrganiser, act } = useClub();
  const { shelf } = words;
  return (
    <>
      <div class="row" data-acts-for={gameId}>
        <h3 class="grow">
          {titleOf(gameId)} <span class="hint">{shelf.count(count)}</span>
        </h3>
        {isOrganiser && (
          <ConfirmButton
            question={shelf.clearQuestion(titleOf(gameId))}
            ask={() => act("remove-prompts", { gameId })}
          >
            {shelf.clear}
          </ConfirmButton>
        )}
      </div>
      {own.length > 0 && (
        <details>
          <summary>{shelf.own(own.length)}</summary>
          <ul class="lines">
            {own.map((text) => (
              <li key={text}>
                <bdi class="club-what">{text}</bdi>
                <TakeBack what={text} ask={() => act("take-back-prompt", { gameId, text })} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function TakeBack({ what, ask }: { what: string; ask: () => Promise<unknown> }): JSX.Element {
  const { takeBack, takeBackQuestion } = words.shelf;
  return (
    <ConfirmButton class="round" label={takeBack(what)} question={takeBackQuestion(what)} ask={ask}>
      <Icon name="close" />
    </ConfirmButton>
  );
}
