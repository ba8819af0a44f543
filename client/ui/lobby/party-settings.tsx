import type { JSX } from "preact";
import { CURRENCIES, type Currency } from "../../../shared/typed/currencies.ts";
import { text } from "../../text.ts";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Choice, Switch } from "../../parts/settings.tsx";
import { useGoingHome } from "../party/leave-button.tsx";
import { useVisit } from "../party/visit.ts";

export function PartySettings(): JSX.Element | null {
  const { party, localWith } = useVisit();
  const { hosting, questions } = text;
  const goHomeAfter = useGoingHome();
  const host = localWith(party.hostId);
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
      <Switch
        label={text.audience.list}
        hint={text.audience.listHint}
        value={party.isListed}
        onChange={(on) => host.ask("list", { on })}
      />
      <Switch
        label={text.audience.follow}
        hint={text.audience.followHint}
        value={party.isFollowable}
        onChange={(on) => host.ask("allow-following", { on })}
      />
      <Switch
        label={text.tv.hideCode}
        hint={text.tv.hideCodeHint}
        value={party.isCodeHidden}
        onChange={(on) => host.ask("hide-code", { on })}
      />
      <Switch
        label={text.tv.readAloud}
        hint={text.tv.readAloudHint}
        value={party.isPresenterAloud}
        onChange={(on) => host.ask("read-aloud", { on })}
      />
      <ConfirmButton question={questions.disconnect} ask={() => host.ask("disconnect-screens", {})}>
        {text.tv.disconnect}
      </ConfirmButton>
      <Choice
        label={text.bill.currency}
        value={party.currency}
        choices={CURRENCIES.map((currency) => [currency, text.format.currencyName(currency)])}
        onChange={(currency) => host.ask("set-currency", { currency: currency as Currency })}
      />
      <ConfirmButton question={questions.changeCode} ask={() => host.ask("change-code", {})}>
        {hosting.changeCode}
      </ConfirmButton>
      <ConfirmButton
        question={
          party.clubId
            ? { ...questions.delete, warning: `${questions.delete.warning} ${questions.clubKeeps}` }
            : questions.delete
        }
        ask={() => goHomeAfter([host.deleteParty()])}
      >
        {hosting.delete}
      </ConfirmButton>
    </details>
  );
}
