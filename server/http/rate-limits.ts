import { isIPv6 } from "node:net";
import type { Request } from "express";
import type { RateLimiterAbstract } from "rate-limiter-flexible";
import { refuse, type Refused } from "../../shared/refusal.ts";
import type { Settings } from "../settings.ts";
import { checkInTouch, type Nodes } from "../cluster/nodes.ts";
import { outsiderOf } from "./outsiders.ts";

/** What one address may do in a minute. */
export class Limits {
  private readonly creations: RateLimit;
  private readonly guesses: RateLimit;
  private readonly mayOutsidersCreate: boolean;

  constructor(nodes: Nodes, settings: Settings) {
    this.creations = new RateLimit(nodes, "creations", settings.partiesPerMinute);
    this.guesses = new RateLimit(nodes, "wrong-codes", settings.wrongCodesPerMinute);
    this.mayOutsidersCreate = settings.shareCreate;
  }

  /** For somebody who has shown no token. A club's member may open its party from anywhere. */
  checkCreator(request: Request): Refused | undefined {
    if (this.mayOutsidersCreate || !outsiderOf(request)) return undefined;
    return refuse({ code: "join-only" });
  }

  async takeCreation(request: Request): Promise<Refused | undefined> {
    if (await this.creations.take(request)) return undefined;
    return refuse({ code: "too-many-parties", limit: this.creations.perMinute });
  }

  /** Every try counts until it proves right, or a guesser could send all of theirs at once. */
  async takeGuess(request: Request): Promise<Refused | undefined> {
    if (await this.guesses.take(request)) return undefined;
    await this.guesses.giveBack(request);
    return refuse({ code: "too-many-wrong-codes", limit: this.guesses.perMinute });
  }

  noteRightGuess(request: Request): Promise<void> {
    return this.guesses.giveBack(request);
  }
}

/** So many of something a minute, for each address. A limit of 0 is none. */
class RateLimit {
  readonly perMinute: number;
  private readonly nodes: Nodes;
  private readonly limiter: RateLimiterAbstract;

  constructor(nodes: Nodes, name: string, perMinute: number) {
    this.perMinute = perMinute;
    this.nodes = nodes;
    this.limiter = nodes.makeLimiter(name, perMinute);
  }

  /** Counts one, and says whether it is within the limit. */
  async take(request: Request): Promise<boolean> {
    if (this.perMinute === 0) return true;
    // The limiter would wait out a Redis that hangs, and let the request go on long after.
    checkInTouch(this.nodes);
    const { consumedPoints } = await this.limiter.penalty(addressOf(request));
    return consumedPoints <= this.perMinute;
  }

  /** For one that turned out not to count. */
  async giveBack(request: Request): Promise<void> {
    if (this.perMinute > 0) await this.limiter.reward(addressOf(request));
  }
}

/** A private address at the tunnel's far end is not the same one on this network. */
function addressOf(request: Request): string {
  const outsider = outsiderOf(request);
  return outsider ? `outside ${householdOf(outsider.address)}` : householdOf(request.ip);
}

/** A household has a whole /64 of IPv6 addresses to choose from. */
function householdOf(ip = ""): string {
  if (!isIPv6(ip) || ip.includes(".")) return ip;
  const [head = [], tail = []] = ip.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
