import { REACTIONS, type Reaction } from "../../shared/match/reactions.ts";
import { refuse, type Refused } from "../../shared/refusal.ts";
import { Allowance } from "./allowance.ts";

/** Decides which reactions go out. Each goes to everybody, so a crowd shares one allowance too. */
export class Reactions {
  private readonly bySender = new WeakMap<object, Allowance>();
  private readonly forAll = new Allowance(8, 16);

  check(sender: object, sent: unknown): Reaction | Refused {
    const reaction = REACTIONS.find((known) => known === sent);
    if (!reaction) return refuse({ code: "bad-request" });
    const own = this.bySender.get(sender) ?? new Allowance(1, 4);
    this.bySender.set(sender, own);
    return own.take() && this.forAll.take() ? reaction : refuse({ code: "too-fast" });
  }
}
