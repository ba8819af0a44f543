import type { JSX } from "preact";
import type { PartyView } from "../../../shared/party/schema.ts";
import { isRefused } from "../../../shared/refusal.ts";
import type { Guest } from "../../net/guest.ts";
import { text } from "../../text.ts";
import { AskButton } from "../../parts/ask.tsx";
import { Field, Form } from "../../parts/form.tsx";
import { Icon } from "../../parts/icon.tsx";
import { offerUndo, UndoBar } from "../../parts/undo.tsx";
import { useVisit } from "../party/visit.ts";
import { Bill } from "./bill.tsx";
import { SharingSwitch } from "./own-switches.tsx";

export function Snacks(): JSX.Element {
  const { party, me } = useVisit();
  const { lobby, format } = text;
  return (
    <section class="card">
      <header>
        <h2>{lobby.snacks}</h2>
        <p class="total">
          <span class="hint">{lobby.total}</span> {format.money(party.snackPennies, party.currency)}
        </p>
      </header>
      <div>
        <ul class="lines" aria-label={lobby.snacks}>
          {party.snacks.map((snack) => (
            <Snack key={snack.id} snack={snack} />
          ))}
        </ul>
        {party.snacks.length === 0 && <p class="hint">{lobby.noSnacks}</p>}
      </div>
      <UndoBar />
      <Form
        class="inline"
        isRepeated
        onSubmit={(typed) =>
          me.ask("add-snack", { description: typed("snack"), cost: typed("cost") })
        }
      >
        <Field name="snack" label={lobby.snack} />
        <Field name="cost" label={lobby.cost} class="short" inputMode="decimal" />
        <button>{lobby.addSnack}</button>
      </Form>
      <p class="hint">
        <span>{lobby.recommended(party.recommendedSnacks)}</span>{" "}
        {lobby.snackRoom(party.roomForSnacks)}
      </p>
      <SharingSwitch guest={me} />
      <Bill />
    </section>
  );
}

function Snack({ snack }: { snack: PartyView["snacks"][number] }): JSX.Element {
  const { party, guestWith } = useVisit();
  const { id, description, provider, keeperId, pennies } = snack;
  const keeper = guestWith(keeperId);

  async function takeBack(guest: Guest): Promise<unknown> {
    const answer = await guest.ask("take-back-snack", { snackId: id });
    if (isRefused(answer)) return answer;
    return offerUndo(text.lobby.takenBack(description), () =>
      guest.ask("restore-snack", { snackId: id }),
    );
  }

  return (
    <li>
      <span class="grow">
        <bdi>{description}</bdi> <small class="hint">{text.lobby.providedBy(provider)}</small>
      </span>
      <span>{text.format.money(pennies, party.currency)}</span>
      {keeper && (
        <AskButton
          class="round"
          label={text.lobby.takeBack(description)}
          ask={() => takeBack(keeper)}
        >
          <Icon name="close" />
        </AskButton>
      )}
    </li>
  );
}
