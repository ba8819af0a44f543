/** `--share`: keeps a tunnel open, and tells the host and the lobbies how it goes. */
import { renderUnicodeCompact } from "uqr";
import type { RunningServer } from "../../server/server.ts";
import type { Settings } from "../../server/settings.ts";
import { oneLine } from "../usage.ts";
import { Cloudflared } from "./cloudflared.ts";
import { keepOpen } from "./keep-open.ts";
import { Ssh } from "./ssh.ts";
import type { MakeTunnel } from "./tunnel.ts";

const FULL =
  "The tunnel is full, and turns newcomers away (HTTP 429). One of Cloudflare's carries 200 requests at once.";

/** @returns a function that ends the tunnel */
export function startSharing(server: RunningServer, settings: Settings): () => Promise<void> {
  const { share } = settings;
  const makeTunnel: MakeTunnel = (port, signs) =>
    typeof share === "object"
      ? new Ssh(share, settings, port, signs)
      : new Cloudflared(port, signs);
  let isUp = false;
  let latestUrl: string | undefined;
  let latestWarning = "";

  function warn(message: string): void {
    if (message !== latestWarning) process.stderr.write(`${oneLine(message)}\n`);
    latestWarning = message;
  }

  // A server outlives its log.
  process.stderr.on("error", () => undefined);
  console.log("Opening a tunnel for friends elsewhere…");
  server.showTunnel({ status: "starting" });
  return keepOpen(makeTunnel, server.gate, {
    onUp(url) {
      latestWarning = "";
      if (isUp) return;
      server.showTunnel({ status: "up", url });
      console.log(announcement(url, latestUrl, settings));
      isUp = true;
      latestUrl = url;
    },
    onDown({ message }) {
      isUp = false;
      server.showTunnel({ status: "down" });
      warn(`${message} Sharing keeps trying.`);
    },
    onFull: () => warn(FULL),
    onMissing(message) {
      server.showTunnel({ status: "missing" });
      warn(message);
    },
  });
}

function announcement(url: string, earlier: string | undefined, { shareCreate }: Settings): string {
  if (url === earlier) return "The tunnel is back, at the same address.";
  const heading = earlier
    ? "The tunnel is back at a new address. Send it to your friends."
    : `The tunnel is open.${shareCreate ? "" : " It is for joining, so create your party at an address above."}`;
  const code = renderUnicodeCompact(url, { border: 2 });
  return `\n${heading}\n\n  For your friends  ${url}\n\n${code}\n`;
}
