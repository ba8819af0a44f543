import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardGameView } from "../../../shared/party/schema.ts";
import { isRefused, type Refusal } from "../../../shared/refusal.ts";
import { titleOf } from "../../catalog.ts";
import type { LocalMember } from "../../net/local-member.ts";
import { text } from "../../text.ts";
import { Alert, onceGranted } from "../../parts/ask.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Field, Form, type Typed } from "../../parts/form.tsx";
import { isKnockOutOn } from "../party/bracket.tsx";
import { useVisit } from "../party/visit.ts";

/** A built-in game's title and player counts are fixed. */
const BUILT_IN_FIELDS = ["minAge", "minutes", "rating"] as const;
const TABLE_TOP_FIELDS = ["title", "minPlayers", "maxPlayers", ...BUILT_IN_FIELDS] as const;
type FieldName = (typeof TABLE_TOP_FIELDS)[number];

export function BringGame(): JSX.Element {
  const { me } = useVisit();
  const { tableTop } = text;
  const [isOpen, setOpen] = useState(false);
  const [remark, setRemark] = useState<Refusal>();

  async function bring(typed: Typed): Promise<unknown> {
    const answer = await me.ask("bring-game", pick(typed, TABLE_TOP_FIELDS));
    if (isRefused(answer)) return answer;
    setRemark(answer?.remark);
    return setOpen(false);
  }

  return (
    <>
      <Alert refusal={isOpen ? undefined : remark} />
      <button type="button" onClick={() => setOpen(true)}>
        {tableTop.bring}
      </button>
      {isOpen && (
        <Dialog title={tableTop.bring} onClose={() => setOpen(false)}>
          <p class="hint">{tableTop.bringHint}</p>
          <Form class="pairs" fields={TABLE_TOP_FIELDS} onSubmit={bring}>
            <GameFields names={TABLE_TOP_FIELDS} />
            <button class="main">{tableTop.add}</button>
          </Form>
        </Dialog>
      )}
    </>
  );
}

interface EditProps {
  game: BoardGameView;
  owner: LocalMember;
  onClose: () => void;
}

export function EditGame({ game, owner, onClose }: EditProps): JSX.Element {
  const { party } = useVisit();
  const { tableTop } = text;
  const { takeBackGame, stakes } = text.questions;
  const gameId = game.id;
  const names = game.title ? TABLE_TOP_FIELDS : BUILT_IN_FIELDS;
  const hasKnockOut = gameId === party.gameId && isKnockOutOn(party);

  const save = (typed: Typed): Promise<unknown> =>
    onceGranted(owner.ask("change-game", { gameId, ...pick(typed, names) }), onClose);

  const question = {
    title: takeBackGame.title(game.title),
    warning: hasKnockOut ? `${takeBackGame.warning} ${stakes.bracket}` : takeBackGame.warning,
    yes: takeBackGame.yes,
  };
  return (
    <Dialog title={tableTop.edit(titleOf(gameId, game.title))} onClose={onClose}>
      {hasKnockOut && <p class="hint">{tableTop.editInKnockOut}</p>}
      <Form class="pairs" fields={names} onSubmit={save}>
        <GameFields names={names} game={game} />
        <button class="main">{tableTop.save}</button>
      </Form>
      {game.title && (
        <ConfirmButton
          class="quiet"
          question={question}
          ask={() => owner.ask("take-back-game", { gameId })}
        >
          {tableTop.takeBack}
        </ConfirmButton>
      )}
    </Dialog>
  );
}

function GameFields(props: { names: readonly FieldName[]; game?: BoardGameView }): JSX.Element {
  const { tableTop } = text;
  return (
    <>
      {props.names.map((name) => (
        <Field
          key={name}
          name={name}
          label={tableTop[name]}
          class={name === "title" ? "wide" : undefined}
          inputMode={name === "title" ? undefined : "decimal"}
          placeholder={name === "rating" ? tableTop.optional : undefined}
          defaultValue={String(props.game?.[name] || "")}
        />
      ))}
    </>
  );
}

/** To the server, a game with no rating is one that is rated 0. */
function pick<Name extends FieldName>(typed: Typed, names: readonly Name[]): Record<Name, string> {
  const read = (name: Name): string =>
    name === "rating" ? typed(name).trim() || "0" : typed(name);
  return Object.fromEntries(names.map((name) => [name, read(name)])) as Record<Name, string>;
}
