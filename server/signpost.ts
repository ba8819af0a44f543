import type { PublicAddress, TunnelStatus } from "../shared/wire/protocol.ts";
import { publicAddress, unsharedAddress, type OwnAddresses } from "./addresses.ts";

/** `missing`: the tunnel's program is not installed. */
export type TunnelState =
  | { status: "starting" | "down" | "missing" }
  | { status: "up"; url: string };

/** How long lobbies call a changed address new. It outlasts a match, during which nobody sees one. */
export const NEWS_MS = 30 * 60_000;

/** The address for links and QR codes, which follows the tunnel if there is one. */
export class Signpost {
  private readonly findOwn: () => OwnAddresses;
  private readonly followers = new Set<() => void>();
  private status: TunnelStatus | undefined;
  /** The tunnel's latest address. It is kept while that is down, to tell whether the next is new. */
  private tunnelUrl: string | undefined;
  private news: NodeJS.Timeout | undefined;

  /** @param findOwn is asked each time, because a laptop can move to another network */
  constructor(findOwn: () => OwnAddresses) {
    this.findOwn = findOwn;
  }

  get hasTunnel(): boolean {
    return this.status !== undefined;
  }

  showTunnel(state: TunnelState): void {
    if (state.status === "up") this.noteUrl(new URL(state.url).href.replace(/\/?$/, "/"));
    this.status = state.status;
    this.announce();
  }

  /** Looks once, and answers for any number of pages by the address that each was asked for at. */
  read(): (requested: string) => PublicAddress {
    const { status, tunnelUrl: url } = this;
    if (status === "up" && url) {
      const tunnel = this.news ? "moved" : "up";
      return () => ({ url, reach: "anywhere", tunnel });
    }
    const own = this.findOwn();
    return (requested) =>
      status
        ? { ...unsharedAddress(requested, own), tunnel: status }
        : publicAddress(requested, own);
  }

  /** @returns a function that stops following */
  follow(onChange: () => void): () => void {
    this.followers.add(onChange);
    return () => void this.followers.delete(onChange);
  }

  private noteUrl(url: string): void {
    if (this.tunnelUrl && this.tunnelUrl !== url) {
      clearTimeout(this.news);
      this.news = setTimeout(() => {
        this.news = undefined;
        this.announce();
      }, NEWS_MS).unref();
    }
    this.tunnelUrl = url;
  }

  private announce(): void {
    for (const onChange of this.followers) onChange();
  }
}
