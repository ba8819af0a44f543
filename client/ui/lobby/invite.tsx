import type { JSX } from "preact";
import { ROOT } from "../../address.ts";
import { wantsController } from "../../preferences.ts";
import { text } from "../../text.ts";
import { CopyButton } from "../parts/copy-button.tsx";
import { QrCode } from "../parts/qr-code.tsx";
import { Switch } from "../parts/settings.tsx";
import { useVisit } from "../party/visit.ts";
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
      {party.hasScreen ? (
        <Switch
          label={text.tv.controller}
          hint={text.tv.controllerHint}
          value={wantsController.value}
          onChange={async (on) => (wantsController.value = on)}
        />
      ) : (
        <details>
          <summary>{text.tv.show}</summary>
          <p class="hint">{text.tv.showHint(`${url}tv/${party.code}`)}</p>
        </details>
      )}
      <PartySettings />
    </section>
  );
}
