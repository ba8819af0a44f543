import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberView } from "../../../shared/party/schema.ts";
import { teamName } from "../../catalog.ts";
import { text } from "../../text.ts";
import { Alert, AskButton } from "../../parts/ask.tsx";
import { Badge } from "../../parts/badge.tsx";
import { Icon } from "../../parts/icon.tsx";
import { areSeatsOpen, teamIn, useVisit } from "../party/visit.ts";
import { MemberDialog } from "./member-dialog.tsx";
import { usePickedWords } from "./picked-words.ts";

export function Member({ member }: { member: MemberView }): JSX.Element {
  const { party, me, locals, host, localWith } = useVisit();
  const { lobby } = text;
  const [isOpen, setOpen] = useState(false);
  const { id, name, badge, isBot, isOnline, isMuted } = member;
  const local = localWith(id);
  const you = local?.you.value;

  const waiting = areSeatsOpen(party) ? undefined : you;
  const words = usePickedWords();
  const team = teamIn(party, member);
  const tags = [
    team !== undefined && teamName(party, team),
    id === party.actingHostId && lobby.actingHost,
    // A shared screen would show an age to the others round it.
    you && (locals.length === 1 ? lobby.yourAge(you.age) : lobby.you),
    waiting?.placeInLine !== undefined && lobby.placeInLine(waiting.placeInLine),
    isBot && lobby.bot,
    words?.pick?.choices[member.pick]?.name,
    isMuted && lobby.muted,
    !isOnline && lobby.offline,
  ].filter((tag) => typeof tag === "string");
  const hasMore = !isBot && (host !== undefined || (local !== undefined && local !== me));

  return (
    <li
      class={isOnline ? undefined : "away"}
      data-team={team}
      data-bot={isBot}
      data-why={waiting?.whyWatching?.code}
      data-narrows
    >
      <Badge badge={badge} face={member.face} />
      <span class="who">
        <bdi>{name}</bdi>{" "}
        <small>
          {id === party.hostId && <b>{lobby.host}</b>}
          {tags.map((tag) => [" ", <span>{tag}</span>])}
        </small>
      </span>
      {host && isBot && (
        <AskButton
          class="round"
          label={lobby.remove(name)}
          ask={() => host.ask("remove-bot", { memberId: id })}
        >
          <Icon name="close" />
        </AskButton>
      )}
      {hasMore && (
        <button
          type="button"
          class="more"
          aria-label={lobby.more(name)}
          onClick={() => setOpen(true)}
        >
          <Icon name="more" />
        </button>
      )}
      <Alert refusal={waiting?.whyWatching} />
      {isOpen && hasMore && <MemberDialog member={member} onClose={() => setOpen(false)} />}
    </li>
  );
}
