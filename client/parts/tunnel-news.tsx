import type { JSX } from "preact";
import type { PublicAddress } from "../../shared/wire/protocol.ts";
import { text } from "../text.ts";

/** Empty while all is well, and there all the same, so that a screen reader hears of a change. */
export function TunnelNews({ address }: { address: PublicAddress | undefined }): JSX.Element {
  const { tunnel = "up" } = address ?? {};
  return <strong aria-live="polite">{tunnel !== "up" && text.lobby.tunnel[tunnel]}</strong>;
}
