import { isIP, type AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { PublicAddress, Reach } from "../shared/wire/protocol.ts";
import { mayReachPhones, rankCards, type Enclosure, type Interfaces } from "./network-cards.ts";
import { subnets } from "./subnets.ts";

const isLoopback = subnets("127.0.0.0/8", "0.0.0.0/32", "::1/128", "::/128");
const isPrivate = subnets(
  "10.0.0.0/8",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "100.64.0.0/10",
  "169.254.0.0/16",
  "fc00::/7",
);

export interface Lan {
  /** Missing if no phone can reach the server. */
  url?: string;
  /** Its other addresses, with their interfaces' names. Missing if it is bound to one. */
  others?: { name: string; url: string }[];
}

/** The server's addresses, but for a tunnel's. */
export interface OwnAddresses {
  /** `PUBLIC_URL`. */
  configured?: string;
  lan?: string;
  local: string;
}

/** Where this machine reaches the server. */
export function localUrl({ address, port }: AddressInfo): string {
  const isLocalhost = isEveryInterface(address) || address === "127.0.0.1";
  return urlOf(isLocalhost ? "localhost" : address, port);
}

/** Where other devices on the network reach the server, if they do. */
export function findLan(
  { address, port }: AddressInfo,
  enclosure?: Enclosure,
  interfaces: Interfaces = networkInterfaces(),
): Lan {
  if (!isEveryInterface(address)) return isLoopback(address) ? {} : { url: urlOf(address, port) };
  const cards = rankCards(interfaces);
  const best = cards.find((card) => mayReachPhones(card, enclosure));
  return {
    url: best && urlOf(best.address, port),
    others: cards
      .filter((card) => card !== best)
      .map((card) => ({ name: card.name, url: urlOf(card.address, port) })),
  };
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
  if (/(^|\.)localhost$/.test(host) || isLoopback(host)) return "device";
  const isLocalName = !isIP(host) && /^[^.]+$|\.(local|lan|home\.arpa|internal)$/.test(host);
  return isLocalName || isPrivate(host) ? "network" : "anywhere";
}

function isEveryInterface(address: string): boolean {
  return address === "::" || address === "0.0.0.0";
}

function urlOf(host: string, port: number): string {
  return `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}/`;
}
