import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberView } from "../../../../shared/party/schema.ts";
import { notSharingIn, sharesIn, type ShareLine } from "../../../../shared/party/working.ts";
import type { LocalMember } from "../../../net/local-member.ts";
import { text } from "../../../text.ts";
import { Badge } from "../../../parts/badge.tsx";
import { ConfirmButton } from "../../../parts/confirm.tsx";
import { Dialog } from "../../../parts/dialog.tsx";
import { Icon } from "../../../parts/icon.tsx";
import { Choice } from "../../../parts/settings.tsx";
import { useVisit } from "../../party/visit.ts";
import { words } from "./words.ts";

/** The bill's working. */
export function Shares(): JSX.Element {
  const { party } = useVisit();
  const shares = sharesIn(party);
  const lines = [
    ...shares.map((share) => ({ id: share.memberId, name: share.name, share })),
    ...notSharingIn(party).map(({ id, name }) => ({ id, name, share: undefined })),
  ].toSorted((one, other) => one.id - other.id);
  return (
    <>
      <p class="hint">
        {words.split(text.format.money(party.snackPennies, party.currency), shares.length)}
      </p>
      <ul class="lines" aria-label={words.eachShare}>
        {lines.map((line, at) => (
          // Someone who proves to be a leaver can have two shares of a closed bill.
          <Line key={lines[at - 1]?.id === line.id ? -at : line.id} {...line} />
        ))}
      </ul>
    </>
  );
}

function Line({ id, name, share }: { id: number; name: string; share?: ShareLine }): JSX.Element {
  const { party, localWith } = useVisit();
  const [isOpen, setOpen] = useState(false);
  const member = party.members.find((it) => it.id === id);
  const host = localWith(party.hostId);
  const amount = share && text.format.money(share.pennies, party.currency);
  const notes = [
    !member && text.lobby.hasLeft,
    share && share.payerId !== id && words.isOn(share.payer),
  ].filter(Boolean);
  return (
    <li>
      {member ? <Badge badge={member.badge} face={member.face} /> : <span class="badge" />}
      <span class="grow">
        <bdi>{name}</bdi> {notes.length > 0 && <small class="hint">{notes.join(", ")} </small>}
      </span>
      {amount ? <span>{amount}</span> : <span class="hint">{words.notSharing}</span>}
      {!party.bill.isClosed && member && (
        <button
          type="button"
          class="round"
          aria-label={words.shareOf(name)}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <Icon name="pencil" />
        </button>
      )}
      {!party.bill.isClosed && !member && host && amount && (
        <ConfirmButton
          class="price"
          question={{
            title: words.letOffTitle(name),
            warning: words.letOffWarning(amount),
            yes: words.letOff,
          }}
          ask={() => host.ask("let-off", { memberId: id })}
        >
          {words.letOff}
        </ConfirmButton>
      )}
      {isOpen && member && (
        <ShareDialog member={member} share={share} onClose={() => setOpen(false)} />
      )}
    </li>
  );
}

function ShareDialog(props: {
  member: MemberView;
  share?: ShareLine;
  onClose: () => void;
}): JSX.Element {
  const { party, localWith } = useVisit();
  const { id: memberId, name } = props.member;
  const { payerId: presentId = memberId, payer = name } = props.share ?? {};
  const askerFor = (payerId: number): LocalMember | undefined =>
    localWith(party.hostId) ??
    localWith(payerId) ??
    (payerId === memberId ? localWith(presentId) : undefined);
  const others = party.members.filter(
    ({ id, isBot }) => !isBot && id !== presentId && askerFor(id),
  );
  const choices = [{ id: presentId, name: payer }, ...others]
    .toSorted((one, other) => one.id - other.id)
    .map((it) => [String(it.id), it.id === memberId ? words.nobodyElse : it.name] as const);
  return (
    <Dialog title={words.shareOf(name)} onClose={props.onClose}>
      <Choice
        label={words.putOn}
        hint={words.putOnHint}
        value={String(presentId)}
        choices={choices}
        onChange={async (chosen) =>
          askerFor(Number(chosen))?.ask("put-share", { memberId, payerId: Number(chosen) })
        }
      />
    </Dialog>
  );
}
