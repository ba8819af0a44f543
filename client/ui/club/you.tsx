import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefused, refuse } from "../../../shared/refusal.ts";
import { ROOT } from "../../address.ts";
import { download } from "../../parts/download.ts";
import { clubPassesAt } from "../../net/clubs.ts";
import { AskButton } from "../../parts/ask.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { CopyButton } from "../../parts/copy-button.tsx";
import { QrCode } from "../../parts/qr-code.tsx";
import { text } from "../../text.ts";
import { useClub } from "./club.ts";
import { ClubDeeds, leadTo } from "./organiser.tsx";
import { Card, ClubLink, Portrait } from "./parts.tsx";
import { callClub, keepPass } from "./passes.ts";
import { Rename } from "./rename.tsx";
import { words } from "./words.ts";

export function You(): JSX.Element {
  const { club, isOrganiser, personWith } = useClub();
  const me = personWith(club.personId);
  return (
    <>
      <section class="card">
        <div class="club-me">
          <Portrait person={me} mood="yes" />
          <h2 dir="auto">{me.name}</h2>
        </div>
        <Rename person={me} />
        <Sharers />
      </section>
      <PrivateLink />
      <Export />
      {isOrganiser && <ClubDeeds />}
      <EraseMe />
    </>
  );
}

/** Until the organiser has looked at their link. */
export function LinkNudge(): JSX.Element | null {
  const { pass, isOrganiser } = useClub();
  if (!isOrganiser || pass.isLinkSeen) return null;
  return (
    <div class="card club-notice">
      <p>{words.you.nudge}</p>
      <ClubLink class="button" to="you">
        {words.you.goKeep}
      </ClubLink>
    </div>
  );
}

function Sharers(): JSX.Element | null {
  const { club, refresh, personWith } = useClub();
  const others = clubPassesAt(club.id).filter(
    ({ personId }) => personId !== club.personId && personWith(personId).isMember,
  );
  async function switchTo(clubToken: string): Promise<unknown> {
    const theirs = await callClub(clubToken);
    if (isRefused(theirs)) return theirs;
    keepPass(clubToken, theirs, { isFirst: true });
    return refresh();
  }
  if (others.length === 0) return null;
  return (
    <>
      <h3>{words.you.sharers}</h3>
      {others.map(({ clubToken, personId }) => (
        <AskButton key={clubToken} ask={() => switchTo(clubToken)}>
          {text.home.continueAs(personWith(personId).name)}
        </AskButton>
      ))}
    </>
  );
}

function PrivateLink(): JSX.Element {
  const { club, pass, isOrganiser, act, refresh } = useClub();
  const { you } = words;
  const [isShown, setShown] = useState(false);
  const [isAlone, setAlone] = useState(false);
  const link = `${club.serverUrl}c/${club.id}#${pass.clubToken}`;
  function toggle(): void {
    setShown(!isShown);
    keepPass(pass.clubToken, club, { isLinkSeen: true });
    void refresh();
  }
  async function signOut(): Promise<unknown> {
    const outcome = await act("sign-out-others", {});
    setAlone(!isRefused(outcome));
    return outcome;
  }
  return (
    <Card heading={you.link} class="club-private">
      <p class="hint">{you.linkHint}</p>
      {isOrganiser && <p>{you.nudge}</p>}
      <button type="button" class={isShown ? undefined : "main"} onClick={toggle}>
        {isShown ? you.hide : you.show}
      </button>
      {isShown && (
        <>
          <QrCode url={link} label={you.qrCode} />
          <CopyButton label={you.copy} content={link} />
        </>
      )}
      <ConfirmButton question={you.signOutQuestion} ask={signOut}>
        {you.signOut}
      </ConfirmButton>
      {isAlone && <p role="status">{you.signedOut}</p>}
    </Card>
  );
}

function Export(): JSX.Element {
  const { club, pass } = useClub();
  /** With no time limit, since years of nights are a large file. */
  async function save(type: string): Promise<unknown> {
    try {
      const response = await fetch(`${ROOT}api/clubs/${club.id}/export.${type}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ clubToken: pass.clubToken }),
      });
      if (!response.ok) {
        const reply: unknown = await response.json();
        return isRefused(reply) ? reply : refuse({ code: "unreachable" });
      }
      const file = await response.blob();
      return download(`${club.name}.${type}`, file.type, file);
    } catch {
      return refuse({ code: "unreachable" });
    }
  }
  return (
    <Card heading={words.you.export}>
      <div class="row even">
        {["json", "csv"].map((type) => (
          <AskButton key={type} ask={() => save(type)}>
            {words.you.exportAs(type.toUpperCase())}
          </AskButton>
        ))}
      </div>
    </Card>
  );
}

function EraseMe(): JSX.Element {
  const { club, isOrganiser, act } = useClub();
  const { you } = words;
  const isLast = club.people.filter(({ isMember }) => isMember).length === 1;
  const more = isLast ? you.clubGoesToo : isOrganiser ? you.heirTakesOver : "";
  return (
    <ConfirmButton
      question={{ ...you.eraseQuestion, warning: `${you.eraseQuestion.warning} ${more}` }}
      ask={() => leadTo("", act("erase-person", { personId: club.personId }))}
    >
      {you.erase}
    </ConfirmButton>
  );
}
