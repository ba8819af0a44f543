import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { GameFault } from "../../shared/match/game-fault.ts";
import { idInMode } from "../../shared/match/modes.ts";
import { modeOf } from "../../shared/match/record.ts";
import type { Services } from "./services.ts";

const FAULTS_KEPT = 1000;

/** Logs each fault of a game once, however often a lobby is shown or a match is asked for. */
export class FaultLog {
  private readonly logger: Logger;
  private readonly known = new LRUCache<string, true>({ max: FAULTS_KEPT });

  constructor(logger: Logger) {
    this.logger = logger;
  }

  /** `game` is with its mode. Outside a match, a fault is known by where it was thrown. */
  note(game: string, { cause }: GameFault, match?: string): void {
    const key = match ?? `${game} ${cause.stack?.split("\n    at ")[1]}`;
    if (this.known.has(key)) return;
    this.known.set(key, true);
    this.logger.error({ err: cause, game, match }, `The game ${game} has a fault`);
  }
}

/** Ends a match whose game has failed. One that was already over stays as it ended. */
export async function endOverFault(
  { store, directory, faultLog }: Services,
  id: string,
  fault: GameFault,
): Promise<void> {
  const { record } = (await store.matches.find(id)) ?? {};
  if (!record) return;
  faultLog.note(idInMode(record.game, modeOf(record)), fault, id);
  const partyId = await store.matches.abandon(id, { isFaulty: true });
  if (partyId) directory.announceNews(partyId);
}
