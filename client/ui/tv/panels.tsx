import type { ComponentChildren, JSX } from "preact";
import type { PartyView } from "../../../shared/party/schema.ts";
import { ROOT } from "../../address.ts";
import type { Link } from "../../net/link.ts";
import { QrCode } from "../../parts/qr-code.tsx";
import { TunnelNews } from "../../parts/tunnel-news.tsx";
import { text } from "../../text.ts";
import { words } from "./words.ts";

export interface TvProps {
  party: PartyView;
  link: Link<PartyView>;
}

/** What is in it is scaled to fit. */
export function Panel(props: { class: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class={`panel ${props.class}`}>
      <div>{props.children}</div>
    </section>
  );
}

export function Invitation({ party, link }: TvProps): JSX.Element {
  const { url = ROOT, reach } = link.address.value ?? {};
  const address = <b>{url.replace(/^https?:\/\/|\/$/g, "")}</b>;
  const closed = party.isCodeHidden ? words.codeHidden : party.isLocked && text.hosting.locked;
  return (
    <Panel class="tv-invitation">
      {closed ? (
        <h2>{closed}</h2>
      ) : (
        <>
          <QrCode url={`${url}p/${party.code}`} />
          <div>
            {reach === "device" ? (
              <p class="hint">
                <strong>{words.outOfReach}</strong> {address}
              </p>
            ) : (
              <p class="hint">
                {words.joinAt} {address} {words.withCode}
              </p>
            )}
            <p class="code" translate={false}>
              {party.code}
            </p>
            <TunnelNews address={link.address.value} />
            {party.members.length === 0 && <p class="hint">{words.firstIsHost}</p>}
          </div>
        </>
      )}
    </Panel>
  );
}
