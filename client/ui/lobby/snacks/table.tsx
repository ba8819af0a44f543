import type { JSX } from "preact";
import { isBlank } from "../../../../shared/typed/text.ts";
import { text } from "../../../text.ts";
import { Field, Form, type Typed } from "../../../parts/form.tsx";
import { UndoBar } from "../../../parts/undo.tsx";
import { useVisit } from "../../party/visit.ts";
import { SharingSwitch } from "../own-switches.tsx";
import { OnDemand } from "./on-demand.tsx";

export function Snacks(): JSX.Element {
  const { party, me } = useVisit();
  const { lobby, format } = text;
  const { isClosed, paid } = party.bill;
  const hasBill = party.snackPennies > 0 || paid.length > 0 || isClosed;

  function add(typed: Typed, button: string | undefined): Promise<unknown> {
    const [description, cost] = [typed("snack"), typed("cost")];
    if (button === "wish") return me.ask("wish-snack", { description });
    return me.ask("add-snack", isBlank(cost) ? { description } : { description, cost });
  }

  return (
    <>
      {hasBill && <OnDemand>{({ Summary }) => <Summary />}</OnDemand>}
      <section class="card">
        <header>
          <h2>{lobby.snacks}</h2>
          <p class="total">
            <span class="hint">{lobby.total}</span>{" "}
            {format.money(party.snackPennies, party.currency)}
          </p>
        </header>
        {party.snacks.length + party.wishes.length > 0 ? (
          <OnDemand>{({ Dishes }) => <Dishes />}</OnDemand>
        ) : (
          <div>
            <ul aria-label={lobby.snacks} />
            <p class="hint">{lobby.noSnacks}</p>
          </div>
        )}
        <UndoBar />
        {!isClosed && (
          <>
            <Form class="inline" isRepeated onSubmit={add}>
              <Field name="snack" label={lobby.snack} />
              <Field
                name="cost"
                label={lobby.cost}
                class="short"
                inputMode="decimal"
                placeholder={lobby.costLater}
              />
              <div class="row even">
                <button>{lobby.addSnack}</button>
                <button value="wish">{lobby.wish}</button>
              </div>
            </Form>
            <p class="hint">
              <span>{lobby.recommended(party.recommendedSnacks)}</span>{" "}
              {lobby.snackRoom(party.roomForSnacks)}
            </p>
            <SharingSwitch local={me} />
          </>
        )}
      </section>
      {hasBill && <OnDemand>{({ Bill }) => <Bill />}</OnDemand>}
    </>
  );
}
