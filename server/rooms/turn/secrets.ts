import type { SecretMessage } from "../../../shared/match/schema.ts";
import type { TurnMatch } from "../../../shared/match/turn-match.ts";
import type { Censor } from "../match/censor.ts";
import type { Publisher } from "../publisher.ts";
import type { RecordedMatch } from "../match/recorded-match.ts";

/** Tells each seat's player what only they may see, whenever it changes and when they connect. */
export class Secrets {
  private readonly recorded: RecordedMatch<TurnMatch>;
  private readonly publisher: Publisher;
  private readonly bySeat: { json: string | undefined; step: number }[] = [];

  constructor(recorded: RecordedMatch<TurnMatch>, publisher: Publisher) {
    this.recorded = recorded;
    this.publisher = publisher;
  }

  /** Call it before the patch, whose `step` it gives. */
  tell(censor: Censor): number {
    const { match, roster } = this.recorded;
    if (!match.game.secret) return 0;
    this.publisher.tellEach("secret", ({ tokenHash }) => {
      const seat = roster.seatOf(tokenHash);
      return seat === undefined ? undefined : this.messageFor(seat, censor);
    });
    return match.log.length;
  }

  private messageFor(seat: number, censor: Censor): SecretMessage {
    const { match } = this.recorded;
    const secret = censor.strikeSecret(match.secretOf(seat));
    const json = JSON.stringify(secret);
    const last = this.bySeat[seat];
    const step = last && last.json === json ? last.step : match.log.length;
    this.bySeat[seat] = { json, step };
    return secret === undefined ? { step } : { step, secret };
  }
}
