import { BlockList, isIP, type AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { PublicAddress, Reach } from "../shared/wire/protocol.ts";

const LOOPBACK = subnets("127.0.0.0/8", "0.0.0.0/32", "::1/128", "::/128");
const PRIVATE = subnets(
  "10.0.0.0/8",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "169.254.0.0/16",
  "fc00::/7",
);
/** Container bridges, virtual machines and VPNs have addresses that no phone can reach. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale)|virtual|vmware/i;

/** The server's addresses, but for a tunnel's. */
export interface OwnAddresses {
  /** `PUBLIC_URL`. */
  configured?: string;
  lan?: string;
  local: string;
}

/** Where this machine reaches the server. */
export function localUrl({ address, port }: AddressInfo): string {
  const isLoopback = isEveryInterface(address) || address === "127.0.0.1";
  return urlOf(isLoopback ? "localhost" : address, port);
}

/** Where other devices on the network reach the server, if they do. */
export function lanUrl(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces(),
): string | undefined {
  if (!isEveryInterface(address)) return isIn(LOOPBACK, address) ? undefined : urlOf(address, port);
  const [best] = Object.entries(interfaces)
    .toSorted(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter((it) => it.family === "IPv4" && !it.internal && !it.address.startsWith("169.254."));
  return best && urlOf(best.address, port);
}

/** The address to put in links, for a page that was asked for at `requested`. */
export function publicAddress(
  requested: string,
  { configured, lan }: Omit<OwnAddresses, "local">,
): PublicAddress {
  const url = configured ?? (reachOf(requested) === "device" ? (lan ?? requested) : requested);
  return { url, reach: url === lan ? "network" : reachOf(url) };
}

/** The same while a tunnel is not up. Any address on the internet may be the tunnel's, and so dead. */
export function unsharedAddress(requested: string, own: OwnAddresses): PublicAddress {
  const usual = publicAddress(requested, own);
  return usual.reach === "anywhere" ? publicAddress(own.local, { lan: own.lan }) : usual;
}

function reachOf(url: string): Reach {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, "");
  if (/(^|\.)localhost$/.test(host) || isIn(LOOPBACK, host)) return "device";
  const isLocalName = !isIP(host) && /^[^.]+$|\.(local|lan|home\.arpa|internal)$/.test(host);
  return isLocalName || isIn(PRIVATE, host) ? "network" : "anywhere";
}

function isEveryInterface(address: string): boolean {
  return address === "::" || address === "0.0.0.0";
}

function urlOf(host: string, port: number): string {
  return `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}/`;
}

function subnets(...ranges: string[]): BlockList {
  const list = new BlockList();
  for (const [network = "", prefix] of ranges.map((range) => range.split("/"))) {
    list.addSubnet(network, Number(prefix), familyOf(network));
  }
  return list;
}

function isIn(list: BlockList, host: string): boolean {
  return isIP(host) !== 0 && list.check(host, familyOf(host));
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}
