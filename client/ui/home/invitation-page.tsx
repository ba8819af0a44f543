import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isRefused, type Refusal } from "../../../shared/refusal.ts";
import type { Invitation } from "../../../shared/wire/protocol.ts";
import { callApi } from "../../net/api.ts";
import { membershipOnceAt } from "../../net/memberships.ts";
import { latestName } from "../../net/regulars.ts";
import { text } from "../../text.ts";
import { Alert } from "../../parts/ask.tsx";
import { useLoaded, useTitle } from "../../parts/hooks.ts";
import { LanguageSwitch } from "../../parts/language-switch.tsx";
import { Logo } from "../../parts/logo.tsx";
import { Notice, RefusalNotice } from "../../parts/notice.tsx";
import { OnDemand } from "../lobby/snacks/on-demand.tsx";
import { enterAs, sharersAt } from "./entering.ts";
import { GuestForm } from "./guest-form.tsx";

interface Props {
  code: string;
  /** Why this tab has just lost its membership here. */
  turnedAway?: Refusal;
}

export function InvitationPage({ code, turnedAway }: Props): JSX.Element {
  const invitation = useLoaded(() => callApi<Invitation>(`parties/${code}`), [code]);
  // The host may have changed the code, but not the memberships.
  const isUnknown = isRefused(invitation) && invitation.refusal.code === "no-such-party";
  const membership = isUnknown && !turnedAway ? membershipOnceAt(code) : undefined;
  useEffect(() => membership && enterAs(membership), [membership?.token]);

  if (!invitation || membership) return <Notice isWaiting title={text.connection.connecting} />;
  if (isRefused(invitation)) return <RefusalNotice refusal={turnedAway ?? invitation.refusal} />;
  return <Welcome invitation={invitation} turnedAway={turnedAway} />;
}

function Welcome(props: { invitation: Invitation; turnedAway?: Refusal }): JSX.Element {
  const { home } = text;
  const { partyId, code, theme } = props.invitation;
  const { names, people } = sharersAt(partyId);
  const isKnown = people.length > 0;
  const [name, setName] = useState(latestName);
  useTitle(theme);

  return (
    <main class="invitation">
      {theme !== text.product && <Logo />}
      <header>
        <p class="hint">{home.invited}</p>
        <h1 dir="auto">{theme}</h1>
      </header>
      <Alert refusal={props.turnedAway} />
      {props.invitation.startsAt && (
        <OnDemand>
          {({ Rsvp }) => (
            <Rsvp invitation={props.invitation} isMember={isKnown} onAnswered={setName} />
          )}
        </OnDemand>
      )}
      {isKnown && (
        <button
          type="button"
          class="main"
          onClick={() => people.forEach((it) => enterAs({ ...it, code }))}
        >
          {home.continueAs(names)}
        </button>
      )}
      <div class="card">
        {isKnown && <h2>{home.someoneElse}</h2>}
        <GuestForm code={code} name={isKnown ? undefined : name}>
          <button class={isKnown ? undefined : "main"} value="join">
            {home.join}
          </button>
          <button value="watch">{home.watch}</button>
        </GuestForm>
      </div>
      <footer class="page-foot">
        <LanguageSwitch />
      </footer>
    </main>
  );
}
