import type { JSX } from "preact";
import { ROOT } from "../../address.ts";
import { text } from "../../text.ts";
import { CopyButton } from "../parts/copy-button.tsx";
import { QrCode } from "../parts/qr-code.tsx";
import { useVisit } from "../party-context.ts";
import { PartySettings } from "./party-settings.tsx";

export function Invite(): JSX.Element {
  const { party, me } = useVisit();
  const { url = ROOT, reach = "anywhere" } = me.link.address.value ?? {};
  const link = `${url}p/${party.code}`;
  return (
    <section class="card invite">
      <div>
        <h2 class="hint">{text.lobby.code}</h2>
        <p class="code" translate={false}>
          {party.code}
        </p>
        <CopyButton label={text.lobby.copyLink} content={link} />
      </div>
      <QrCode url={link} />
      <p class="hint">
        <a href={link}>{link}</a> {party.isLocked ? text.hosting.locked : text.lobby.reach[reach]}
      </p>
      <PartySettings />
    </section>
  );
}
