import { renderUnicodeCompact } from "uqr";
import type { Lan } from "../server/addresses.ts";
import type { Enclosure } from "../server/network-cards.ts";

interface Whereabouts {
  localUrl: string;
  lan: Lan;
  publicUrl?: string;
  enclosure?: Enclosure;
}

/** What the terminal says once the server is up. */
export function greeting({ localUrl, lan, publicUrl, enclosure }: Whereabouts): string {
  const lines = ["", "Game Night is on. Ctrl-C stops it.", "", `  On this computer  ${localUrl}`];
  if (lan.url) lines.push(`  On this network   ${lan.url}`);
  if (publicUrl) lines.push(`  For your friends  ${publicUrl}`);
  const invitation = publicUrl ?? lan.url;
  if (invitation) lines.push("", renderUnicodeCompact(invitation, { border: 2 }));
  // A host who has set PUBLIC_URL or HOST has chosen already.
  const advice = publicUrl || !lan.others ? [] : adviceOn(lan, new URL(localUrl).port, enclosure);
  if (advice.length > 0) lines.push("", ...advice);
  return `${lines.join("\n")}\n`;
}

function adviceOn({ url, others = [] }: Lan, port: string, enclosure?: Enclosure): string[] {
  if (enclosure === "container") {
    return [
      url
        ? "This is a container, so phones may not reach that address. If they cannot, publish the port,"
        : "Phones cannot reach this container's own address. Publish the port,",
      `and set PUBLIC_URL to the computer's address on your network, such as http://192.168.1.20:${port}/`,
      ...(url ? listOf(others) : []),
    ];
  }
  if (enclosure === "wsl") {
    return url
      ? [
          `This is WSL. If phones cannot connect, let port ${port} through the Hyper-V firewall.`,
          ...listOf(others),
        ]
      : [
          "Phones cannot reach WSL's own network. Start Game Night from Windows, or put networkingMode=mirrored",
          "under [wsl2] in %UserProfile%\\.wslconfig and run wsl --shutdown.",
        ];
  }
  if (url) return listOf(others);
  return ["This computer seems to be on no network that a phone can reach.", ...listOf(others)];
}

function listOf(others: NonNullable<Lan["others"]>): string[] {
  if (others.length === 0) return [];
  const width = Math.max(...others.map(({ url }) => url.length));
  return [
    "If phones reach it at one of these instead, set PUBLIC_URL or --public-url to that:",
    ...others.map(({ name, url }) => `  ${url.padEnd(width)}  ${name}`),
  ];
}
