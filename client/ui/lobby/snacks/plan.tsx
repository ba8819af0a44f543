import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { refuse } from "../../../../shared/refusal.ts";
import { serverNow } from "../../../net/api.ts";
import type { LocalMember } from "../../../net/local-member.ts";
import { AskButton, onceGranted } from "../../../parts/ask.tsx";
import { ConfirmButton } from "../../../parts/confirm.tsx";
import { Dialog } from "../../../parts/dialog.tsx";
import { Form } from "../../../parts/form.tsx";
import { Icon } from "../../../parts/icon.tsx";
import { useGoingHome } from "../../party/leave-button.tsx";
import { useVisit } from "../../party/visit.ts";
import { When } from "./when.tsx";
import { words } from "./words.ts";

/** The date and the answers, until the party is under way. */
export function Plan(): JSX.Element | null {
  const { party, locals, localWith } = useVisit();
  const goHomeAfter = useGoingHome();
  const { startsAt, code, replies, members, sitting, bill } = party;
  const isAhead = serverNow() < startsAt;
  if (!isAhead && sitting) return null;
  const host = localWith(party.hostId);
  const coming =
    members.filter((it) => !it.isBot).length + replies.filter((it) => it.isComing).length;
  return (
    <section class="card" aria-label={words.date}>
      <When startsAt={startsAt} code={code} />
      <details>
        <summary>{words.coming(coming)}</summary>
        <p class="hint">{words.membersCome}</p>
        <ul class="lines" aria-label={words.answers}>
          {replies.map(({ id, name, isComing }) => (
            <li key={id}>
              <bdi class="grow">{name}</bdi>{" "}
              <span class={isComing ? "tag warm" : "tag"}>
                {isComing ? words.isComing : words.no}
              </span>
              {host && (
                <AskButton
                  class="round"
                  label={words.removeAnswer(name)}
                  ask={() => host.ask("remove-reply", { replyId: id })}
                >
                  <Icon name="close" />
                </AskButton>
              )}
            </li>
          ))}
        </ul>
      </details>
      {isAhead && !host && !sitting && !bill.isClosed && (
        <ConfirmButton
          question={{
            ...words.cancel,
            warning: words.cancel.warning(locals.map((it) => it.membership.name)),
          }}
          ask={() => goHomeAfter(locals.map((local) => local.leave("not-coming")))}
        >
          {words.no}
        </ConfirmButton>
      )}
    </section>
  );
}

export function DateDialog({
  host,
  onClose,
}: {
  host: LocalMember;
  onClose: () => void;
}): JSX.Element {
  const { startsAt } = useVisit().party;
  const id = useId();
  async function set(moment: number): Promise<unknown> {
    if (Number.isNaN(moment)) return refuse({ code: "date-too-far" });
    return onceGranted(host.ask("set-date", { startsAt: moment }), onClose);
  }
  return (
    <Dialog title={words.date} onClose={onClose}>
      <Form class="stack" onSubmit={(typed) => set(new Date(typed("date")).getTime())}>
        <div class="date-field">
          <label for={id}>{words.dayAndTime}</label>
          <input
            id={id}
            name="date"
            type="datetime-local"
            defaultValue={asTyped(startsAt || tomorrowEvening())}
          />
          <small class="hint">{words.dateHint}</small>
        </div>
        <div class="row even">
          <button class="main">{words.save}</button>
          {startsAt > 0 && <AskButton ask={() => set(0)}>{words.noDate}</AskButton>}
        </div>
      </Form>
    </Dialog>
  );
}

function tomorrowEvening(): number {
  const today = new Date();
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() + 1, 19).getTime();
}

/** The field knows no time zone, and means this device's. */
function asTyped(moment: number): string {
  return new Date(moment - new Date(moment).getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16);
}
