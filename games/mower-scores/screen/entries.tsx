/** Who is in the championship: registering, correcting and withdrawing. */
import { isRefused } from "#kit/rules";
import {
  AskButton,
  Badge,
  common,
  Dialog,
  Field,
  Form,
  Icon,
  offerUndo,
  onceGranted,
  type Competitor,
  type Typed,
} from "#kit/screen";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../rules/entries.ts";
import { words } from "./words.ts";
import type { Act } from "./competitors.ts";

export function Registration({ act }: { act: Act }): JSX.Element {
  const [confirmation, setConfirmation] = useState("");
  async function register(typed: Typed): Promise<unknown> {
    const { name, brand } = entryIn(typed);
    const answer = await act({ kind: "enter", name, brand });
    setConfirmation(isRefused(answer) ? "" : words.entered(name, brand));
    return answer;
  }
  return (
    <section class="card">
      <Form class="inline" isRepeated onSubmit={register}>
        <EntryFields />
        <button>{words.register}</button>
      </Form>
      <p class="confirmation" role="status">
        {confirmation}
      </p>
    </section>
  );
}

export function EntryHeading(props: { competitor: Competitor; act: Act }): JSX.Element {
  const { competitor, act } = props;
  const { name, brand, badge, face } = competitor;
  const [isCorrecting, setCorrecting] = useState(false);

  const withdraw = (): Promise<unknown> =>
    onceGranted(act({ kind: "withdraw", name }), () =>
      offerUndo(words.withdrawn(name), () => act({ kind: "reinstate", name })),
    );
  const correct = (typed: Typed): Promise<unknown> =>
    onceGranted(act({ kind: "correct", was: name, ...entryIn(typed) }), () => setCorrecting(false));
  return (
    <div class="entry">
      <h3>
        <Badge badge={badge} face={face} /> <bdi>{name}</bdi> <bdi class="hint">{brand}</bdi>
      </h3>
      <div class="row">
        <button
          type="button"
          class="round"
          aria-label={words.correct(name)}
          title={words.correct(name)}
          onClick={() => setCorrecting(true)}
        >
          <Icon name="pencil" />
        </button>
        <AskButton class="round" label={words.withdraw(name)} ask={withdraw}>
          <Icon name="close" />
        </AskButton>
      </div>
      {isCorrecting && (
        <Dialog title={words.correct(name)} onClose={() => setCorrecting(false)}>
          <Form class="inline" onSubmit={correct}>
            <EntryFields name={name} brand={brand} />
            <button class="main">{words.save}</button>
          </Form>
        </Dialog>
      )}
    </div>
  );
}

function EntryFields({ name, brand }: Partial<Entry>): JSX.Element {
  const labels = common.standings;
  return (
    <>
      <Field
        name="competitor"
        label={labels.competitor}
        defaultValue={name}
        autoCapitalize="words"
      />
      <Field name="brand" label={labels.brand} defaultValue={brand} autoCapitalize="words" />
    </>
  );
}

function entryIn(typed: Typed): Entry {
  return { name: typed("competitor").trim(), brand: typed("brand").trim() };
}
