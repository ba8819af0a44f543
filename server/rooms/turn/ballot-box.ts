import * as z from "zod/mini";
import { range } from "../../../shared/lists.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import type { TurnMatch } from "../../../shared/match/turn-match.ts";
import { refuse, type Refused } from "../../../shared/refusal.ts";
import type { Connections } from "../connections.ts";
import type { RecordedMatch } from "../match/recorded-match.ts";
import { visitorOf, type Visitor } from "../visitor.ts";

const Vote = z.object({ key: z.int(), choice: z.int() });

/** The crowd's votes, in memory until they are counted. After a restart the pages send theirs again. */
export class BallotBox {
  private readonly recorded: RecordedMatch<TurnMatch>;
  private readonly connections: Connections;
  /** By the hash of the voter's token. */
  private readonly votes = new Map<string, z.infer<typeof Vote>>();

  constructor(recorded: RecordedMatch<TurnMatch>, connections: Connections) {
    this.recorded = recorded;
    this.connections = connections;
  }

  /** How many have voted, but not for what. */
  get view(): MatchView["ballot"] {
    const { ballot } = this.recorded.match;
    return ballot && { ...ballot, votes: this.choices().length };
  }

  get counts(): number[] | undefined {
    const { ballot } = this.recorded.match;
    const choices = this.choices();
    return ballot && range(ballot.choices).map((at) => choices.filter((it) => it === at).length);
  }

  /** Whether everybody who is here to vote has, if there is a ballot. */
  get isAllIn(): boolean | undefined {
    const { match, roster } = this.recorded;
    const { ballot } = match;
    if (!ballot) return undefined;
    const { view } = match;
    return [...this.connections.open].every((connection) => {
      const { tokenHash } = visitorOf(connection);
      if (!roster.isPerson(tokenHash) || this.votes.get(tokenHash)?.key === ballot.key) return true;
      return !range(ballot.choices).some((choice) => this.mayVote(tokenHash, view, choice));
    });
  }

  take({ tokenHash }: Visitor, sent: unknown): Refused | undefined {
    const { match, roster, isPlaying } = this.recorded;
    if (!roster.isPerson(tokenHash)) return refuse({ code: "members-only" });
    const { data: vote } = Vote.safeParse(sent);
    if (!vote) return refuse({ code: "bad-request" });
    const { ballot, view } = match;
    if (!isPlaying || vote.key !== ballot?.key) return refuse({ code: "vote-closed" });
    const isChoice = vote.choice >= 0 && vote.choice < ballot.choices;
    if (!isChoice || !this.mayVote(tokenHash, view, vote.choice)) {
      return refuse({ code: "illegal-action" });
    }
    this.votes.set(tokenHash, vote);
    return undefined;
  }

  private mayVote(tokenHash: string, view: object, choice: number): boolean {
    const { match, roster } = this.recorded;
    const seat = roster.seatOf(tokenHash);
    return seat === undefined || (match.game.mayVote?.(view, seat, choice) ?? false);
  }

  /** A token that has since been replaced or removed has no say, so nobody votes twice. */
  private choices(): number[] {
    const { match, roster } = this.recorded;
    const { ballot } = match;
    return [...this.votes].flatMap(([tokenHash, { key, choice }]) =>
      key === ballot?.key && roster.isPerson(tokenHash) ? [choice] : [],
    );
  }
}
