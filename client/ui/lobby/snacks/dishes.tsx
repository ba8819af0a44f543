import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PartyView } from "../../../../shared/party/schema.ts";
import type { LocalMember } from "../../../net/local-member.ts";
import { text } from "../../../text.ts";
import { AskButton, onceGranted } from "../../../parts/ask.tsx";
import { Dialog } from "../../../parts/dialog.tsx";
import { Field, Form } from "../../../parts/form.tsx";
import { Icon } from "../../../parts/icon.tsx";
import { offerUndo } from "../../../parts/undo.tsx";
import { useVisit } from "../../party/visit.ts";
import { words } from "./words.ts";

type SnackView = PartyView["snacks"][number];

/** What is brought, and what is only wished for. */
export function Dishes(): JSX.Element {
  const { snacks, wishes } = useVisit().party;
  return (
    <div class="dishes">
      <ul class="lines" aria-label={text.lobby.snacks}>
        {snacks.map((snack) => (
          <Snack key={snack.id} snack={snack} />
        ))}
      </ul>
      {wishes.length > 0 && (
        <ul class="lines wishes" aria-label={words.wishes}>
          {wishes.map((wish) => (
            <Wish key={wish.id} wish={wish} />
          ))}
        </ul>
      )}
    </div>
  );
}

function Snack({ snack }: { snack: SnackView }): JSX.Element {
  const { party, localWith } = useVisit();
  const [isPricing, setPricing] = useState(false);
  const { id, description, provider, keeperId, pennies, isUnpriced } = snack;
  const keeper = party.bill.isClosed ? undefined : localWith(keeperId);
  const pricer = party.bill.isClosed ? undefined : (keeper ?? localWith(party.hostId));
  const price = text.format.money(pennies, party.currency);

  const takeBack = (local: LocalMember): Promise<unknown> =>
    onceGranted(local.ask("take-back-snack", { snackId: id }), () =>
      offerUndo(text.lobby.takenBack(description), () =>
        local.ask("restore-snack", { snackId: id }),
      ),
    );
  return (
    <li>
      <span class="grow">
        <bdi>{description}</bdi> <small class="hint">{text.lobby.providedBy(provider)}</small>
      </span>
      {pricer ? (
        <button
          type="button"
          class="price"
          aria-haspopup="dialog"
          title={words.priceOf(description)}
          onClick={() => setPricing(true)}
        >
          {isUnpriced ? words.addPrice : price}
        </button>
      ) : (
        <span class={isUnpriced ? "hint" : undefined}>
          {isUnpriced ? words.priceToCome : price}
        </span>
      )}
      {keeper && (
        <AskButton
          class="round"
          label={text.lobby.takeBack(description)}
          ask={() => takeBack(keeper)}
        >
          <Icon name="close" />
        </AskButton>
      )}
      {isPricing && pricer && (
        <PriceDialog snack={snack} local={pricer} onClose={() => setPricing(false)} />
      )}
    </li>
  );
}

function PriceDialog(props: {
  snack: SnackView;
  local: LocalMember;
  onClose: () => void;
}): JSX.Element {
  const { snack, local, onClose } = props;
  const save = (cost: string): Promise<unknown> =>
    onceGranted(local.ask("price-snack", { snackId: snack.id, cost }), onClose);
  return (
    <Dialog title={words.priceOf(snack.description)} onClose={onClose}>
      <Form class="inline" onSubmit={(typed) => save(typed("price"))}>
        <Field
          name="price"
          label={words.price}
          inputMode="decimal"
          placeholder={snack.isUnpriced ? undefined : text.format.number(snack.pennies / 100, 2)}
        />
        <button class="main">{words.save}</button>
      </Form>
    </Dialog>
  );
}

function Wish({ wish }: { wish: PartyView["wishes"][number] }): JSX.Element {
  const { party, me, localWith } = useVisit();
  const { id: wishId, description, wisher, wisherId } = wish;
  const keeper = localWith(wisherId) ?? localWith(party.hostId);
  return (
    <li>
      <span class="grow">
        <bdi>{description}</bdi> <small class="hint">{words.wishedBy(wisher)}</small>
      </span>
      {!party.bill.isClosed && (
        <AskButton
          class="price"
          label={`${words.claim}: ${description}`}
          ask={() => me.ask("claim-wish", { wishId })}
        >
          {words.claim}
        </AskButton>
      )}
      {keeper && (
        <AskButton
          class="round"
          label={words.dropWish(description)}
          ask={() => keeper.ask("take-back-wish", { wishId })}
        >
          <Icon name="close" />
        </AskButton>
      )}
    </li>
  );
}
