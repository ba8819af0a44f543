import "./invite.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ROOT } from "../../address.ts";
import { text } from "../../text.ts";
import { CopyButton } from "../../parts/copy-button.tsx";
import { QrCode } from "../../parts/qr-code.tsx";
import { TunnelNews } from "../../parts/tunnel-news.tsx";
import { useVisit } from "../party/visit.ts";

export function Invite({ isBrief }: { isBrief: boolean }): JSX.Element {
  const { party, me } = useVisit();
  const address = me.link.address.value;
  const { url = ROOT, reach = "anywhere", tunnel } = address ?? {};
  const link = `${url}p/${party.code}`;
  // Asking shows this code, and not the next.
  const [askedFor, setAskedFor] = useState<string>();
  useEffect(() => setAskedFor(undefined), [party.isCodeHidden]);
  const isShown = !party.isCodeHidden || askedFor === party.code;
  return (
    <section class={isBrief ? "card invite brief" : "card invite"}>
      <div>
        <h2 class="hint">{text.lobby.code}</h2>
        <p class="code" translate={false} aria-hidden={!isShown}>
          {isShown ? party.code : "•".repeat(party.code.length)}
        </p>
        <CopyButton label={text.lobby.copyLink} content={link} />
      </div>
      {isShown && <QrCode url={link} />}
      {party.isCodeHidden && (
        <button type="button" onClick={() => setAskedFor(isShown ? undefined : party.code)}>
          {isShown ? text.lobby.hideAgain : text.lobby.showCode}
        </button>
      )}
      <p class="hint">
        {isShown && <a href={link}>{link}</a>}
        <TunnelNews address={address} />{" "}
        {party.isLocked ? text.hosting.locked : text.lobby.reach[reach]}{" "}
        {!party.isLocked && !tunnel && reach !== "anywhere" && (
          <>
            {text.lobby.toShare} <code translate={false}>--share</code>
          </>
        )}
      </p>
    </section>
  );
}
