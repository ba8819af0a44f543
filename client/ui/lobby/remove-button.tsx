import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberView } from "../../../shared/party/schema.ts";
import { isRefused } from "../../../shared/refusal.ts";
import type { LocalMember } from "../../net/local-member.ts";
import { text } from "../../text.ts";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Switch } from "../../parts/settings.tsx";
import { stakesOf } from "../party/stakes.ts";
import { useVisit } from "../party/visit.ts";

/** Removing someone does not keep them out, so the question offers what does. */
export function RemoveButton({
  member,
  host,
}: {
  member: MemberView;
  host: LocalMember;
}): JSX.Element {
  const { party } = useVisit();
  const { remove } = text.questions;
  const [locks, setLocks] = useState(false);
  const [changesCode, setChangesCode] = useState(false);

  // All at once, since this button goes with the member. The new code comes after they are out.
  async function ask(): Promise<unknown> {
    const answers = await Promise.all([
      locks ? host.ask("lock", { on: true }) : undefined,
      host.ask("remove", { memberId: member.id }),
      changesCode ? host.ask("change-code", {}) : undefined,
    ]);
    return answers.find(isRefused);
  }

  const question = {
    title: remove.title(member.name),
    warning: [...stakesOf(party, [member]), party.isLocked ? remove.locked : remove.open].join(" "),
    yes: remove.yes,
    extras: (
      <div>
        {!party.isLocked && (
          <Switch label={remove.lock} value={locks} onChange={async (on) => setLocks(on)} />
        )}
        <Switch
          label={remove.changeCode}
          value={changesCode}
          onChange={async (on) => setChangesCode(on)}
        />
      </div>
    ),
  };
  return (
    <ConfirmButton question={question} ask={ask}>
      {text.hosting.remove}
    </ConfirmButton>
  );
}
