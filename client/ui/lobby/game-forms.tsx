import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardGameView } from "../../../shared/party/schema.ts";
import { isRefused, type Refusal } from "../../../shared/refusal.ts";
import { titleOf } from "../../../shared/text/tell/party.ts";
import type { Guest } from "../../net/guest.ts";
import { text } from "../../text.ts";
import { Alert, AskButton } from "../parts/ask.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Field, Form, type Typed } from "../parts/form.tsx";
import { useVisit } from "../party/visit.ts";

const CHANGEABLE = ["minAge", "minutes", "rating"] as const;
const NUMBERS = ["minPlayers", "maxPlayers", ...CHANGEABLE] as const;

export function BringGame(): JSX.Element {
  const { me } = useVisit();
  const { tableTop } = text;
  const [isOpen, setOpen] = useState(false);
  const [remark, setRemark] = useState<Refusal>();

  async function bring(typed: Typed): Promise<unknown> {
    const answer = await me.ask("bring-game", pick(typed, ["title", ...NUMBERS]));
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
          <Form class="pairs" fields={["title", ...NUMBERS]} onSubmit={bring}>
            <Field name="title" label={tableTop.title} />
            {NUMBERS.map((name) => (
              <Field key={name} name={name} label={tableTop[name]} inputMode="decimal" />
            ))}
            <button class="main">{tableTop.add}</button>
          </Form>
        </Dialog>
      )}
    </>
  );
}

interface EditProps {
  game: BoardGameView;
  owner: Guest;
  onClose: () => void;
}

export function EditGame({ game, owner, onClose }: EditProps): JSX.Element {
  const { tableTop } = text;
  const gameId = game.id;

  async function save(typed: Typed): Promise<unknown> {
    const answer = await owner.ask("change-game", { gameId, ...pick(typed, CHANGEABLE) });
    return isRefused(answer) ? answer : onClose();
  }

  return (
    <Dialog title={tableTop.edit(titleOf(text, gameId, game.title))} onClose={onClose}>
      <Form class="pairs" fields={CHANGEABLE} onSubmit={save}>
        {CHANGEABLE.map((name) => (
          <Field
            key={name}
            name={name}
            label={tableTop[name]}
            inputMode="decimal"
            defaultValue={String(game[name])}
          />
        ))}
        <button class="main">{tableTop.save}</button>
      </Form>
      {game.title && (
        <AskButton class="quiet" ask={() => owner.ask("take-back-game", { gameId })}>
          {tableTop.takeBack}
        </AskButton>
      )}
    </Dialog>
  );
}

function pick<Name extends string>(typed: Typed, names: readonly Name[]): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, typed(name)])) as Record<Name, string>;
}
