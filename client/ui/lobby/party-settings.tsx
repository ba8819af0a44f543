import type { JSX } from "preact";
import { CURRENCIES, type Currency } from "../../../shared/party/currencies.ts";
import { text } from "../../text.ts";
import { AskButton } from "../parts/ask.tsx";
import { Choice, Switch } from "../parts/settings.tsx";
import { useVisit } from "../party-context.ts";

export function PartySettings(): JSX.Element | null {
  const { party, guestWith } = useVisit();
  const { hosting } = text;
  const host = guestWith(party.hostId);
  if (!host) return null;
  return (
    <details>
      <summary>{hosting.settings}</summary>
      <Switch
        label={hosting.lock}
        hint={hosting.lockHint}
        value={party.isLocked}
        onChange={(on) => host.ask("lock", { on })}
      />
      <Choice
        label={text.bill.currency}
        value={party.currency}
        choices={CURRENCIES.map((currency) => [currency, text.format.currencyName(currency)])}
        onChange={(currency) => host.ask("set-currency", { currency: currency as Currency })}
      />
      <AskButton ask={() => host.ask("change-code", {})}>{hosting.changeCode}</AskButton>
      <p class="hint">{hosting.changeCodeHint}</p>
    </details>
  );
}
