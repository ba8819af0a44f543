import { computed } from "@preact/signals";
import type { Seat } from "../../shared/kit/contract.ts";
import { itemAt } from "../../shared/lists.ts";
import type { Reaction } from "../../shared/match/reactions.ts";
import type { MatchView, SecretMessage } from "../../shared/match/schema.ts";
import { unpackView } from "../../shared/match/unpack-view.ts";
import { isRefused, refuse, type Answer } from "../../shared/refusal.ts";
import type { Admission } from "../../shared/wire/protocol.ts";
import type { LocalMember } from "./local-member.ts";
import { Link } from "./link.ts";
import { Secrets } from "./secrets.ts";

const RESEND_MS = 250;

/** This screen's connection to a match: a link for each of its people, or one that only watches. */
export class MatchConnection {
  readonly matchId: string;
  /** The link whose state is shown. */
  readonly link: Link<MatchView>;
  onReaction: ((reaction: Reaction) => void) | undefined;
  readonly #locals: readonly LocalMember[];
  readonly #links: Link<MatchView>[];
  /** By local member. */
  readonly #secrets: Secrets[];
  /** As text, which is equal from one patch to the next, and so renders nothing again. */
  readonly #listedSeats = computed(() => {
    const seats = this.link.state.value?.seats ?? [];
    return JSON.stringify(seats.flatMap((_, seat) => (this.linkOf(seat) ? [seat] : [])));
  });
  readonly #mine = computed(() => JSON.parse(this.#listedSeats.value) as Seat[]);
  #lastAction: Promise<Answer> = Promise.resolve(undefined);
  #isClosed = false;

  constructor(matchId: string, locals: readonly LocalMember[]) {
    const route = `matches/${encodeURIComponent(matchId)}/connections`;
    const connect = (local: LocalMember | undefined, at: number): Link<MatchView> =>
      new Link<MatchView>(route, local?.membership.token, {
        read: unpackView,
        shortCut: local && ((heldSince) => enterFromLobby(local, matchId, heldSince)),
        onRoom: (room) => {
          room.onMessage("reaction", (sent: Reaction) => at === 0 && this.onReaction?.(sent));
          room.onMessage("secret", (sent: SecretMessage) => this.#secrets[at]?.take(sent));
        },
      });
    this.#secrets = locals.map(() => new Secrets());
    this.link = connect(locals[0], 0);
    this.#links = [this.link, ...locals.slice(1).map((local, at) => connect(local, at + 1))];
    this.#locals = locals;
    this.matchId = matchId;
  }

  /** The seats that are played from this screen. It is the same list until they change. */
  get mine(): readonly Seat[] {
    return this.#mine.value;
  }

  /** The party's members at this screen, seated or not. */
  get people(): { local: LocalMember; link: Link<MatchView>; seat: Seat | undefined }[] {
    return this.#locals.flatMap((local, at) => {
      const link = itemAt(this.#links, at);
      const seat = this.mine.find((it) => this.linkOf(it) === link);
      return local.memberId ? [{ local, link, seat }] : [];
    });
  }

  linkOf(seat: Seat): Link<MatchView> | undefined {
    return this.#links[this.#localAt(seat)];
  }

  /** As it was at that step of the match. */
  secretOf(seat: Seat, step: number): unknown {
    return this.#secrets[this.#localAt(seat)]?.at(step);
  }

  #localAt(seat: Seat): number {
    const memberId = this.link.state.value?.seats[seat]?.memberId;
    return this.#locals.findIndex((local) => local.memberId === memberId);
  }

  async act(seat: Seat, decision: number, action: unknown): Promise<Answer> {
    const link = this.linkOf(seat);
    if (!link) return refuse({ code: "only-watching" });
    const answer = await link.request("act", { decision, action });
    // A double tap, or a race with the turn timer, is nothing to tell anybody about.
    return isRefused(answer) && answer.refusal.code === "already-answered" ? undefined : answer;
  }

  /** For actions that may be made faster than they are answered, and must all count, once each. */
  actInOrder(seat: Seat, action: unknown): Promise<Answer> {
    return (this.#lastAction = this.#lastAction.then(() => this.#deliver(seat, action)));
  }

  /** Waits out a cut. Every try names the same decision, so the room takes only one of them. */
  async #deliver(seat: Seat, action: unknown): Promise<Answer> {
    let decision: number | undefined;
    while (!this.#isClosed) {
      const link = this.linkOf(seat);
      if (!link) return refuse({ code: "only-watching" });
      if (link.hasStopped) break;
      if (link.room) {
        decision ??= link.state.peek()?.seats[seat]?.decision ?? 0;
        const answer = await this.act(seat, decision, action);
        if (!isRefused(answer) || answer.refusal.code !== "unreachable") return answer;
      }
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
    return refuse({ code: "unreachable" });
  }

  async comeBack(seat: Seat): Promise<Answer> {
    return this.linkOf(seat)?.request("come-back", {});
  }

  close(): void {
    this.#isClosed = true;
    for (const link of this.#links) link.close();
  }
}

/** It costs the server less than a request to the API. */
async function enterFromLobby(
  { link }: LocalMember,
  matchId: string,
  heldSince: number,
): Promise<Admission | undefined> {
  const answer = link.room && (await link.request("enter-match", { matchId, heldSince }));
  const { reservation } = (answer ?? {}) as Partial<Admission>;
  const address = link.address.peek();
  // The lobby's own admission has checked the build.
  return reservation && address && { reservation, address, build: "" };
}
