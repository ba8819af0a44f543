import { rulesAt } from "../../shared/party/board-games.ts";
import type { Party } from "../../shared/party/party.ts";
import type { ClubNews } from "../../shared/party/schema.ts";
import { isTableTop } from "../../shared/party/table-top-ids.ts";
import { Ledgers } from "../clubs/ledgers.ts";
import { newsOf } from "../clubs/news.ts";
import { writeBests, writeReplay } from "../store/clubs/bests.ts";
import { findGames } from "../store/clubs/games.ts";
import type { Club } from "../store/clubs/club.ts";
import {
  markFresh,
  staleGamesOf,
  writeKeepsake,
  type StaleGame,
} from "../store/clubs/keepsakes.ts";
import { ignoring, isPartyDamage } from "../store/faults.ts";
import type { Store } from "../store/store.ts";
import type { Recaps } from "./recaps.ts";

/**
 * Reads a club's matches for their awards, works and feats. That takes a replay, so it comes after
 * the transaction that stores a result. The result is marked until then, and a crash loses nothing.
 */
export class Chronicler {
  readonly ledgers = new Ledgers();
  private readonly store: Store;
  private readonly recaps: Recaps;

  constructor(store: Store, recaps: Recaps) {
    this.store = store;
    this.recaps = recaps;
  }

  async catchUp(club: Club): Promise<void> {
    for (const game of await staleGamesOf(club)) await this.chronicle(club, game);
  }

  /** For before a party is deleted, with its matches. */
  async finishWith(party: Party | undefined): Promise<void> {
    const club = party?.club && (await this.store.clubs.find(party.club.id));
    if (club) await this.catchUp(club);
  }

  async newsOf(clubId: string, sittingId: string): Promise<ClubNews[]> {
    const club = await this.store.clubs.find(clubId);
    if (!club) return [];
    await this.catchUp(club);
    return newsOf(club, await this.ledgers.of(club), sittingId);
  }

  private async chronicle({ id: clubId }: Club, stale: StaleGame): Promise<void> {
    const { parties, matches, clubs } = this.store;
    const party = await parties.find("id", stale.party_id).catch(ignoring(isPartyDamage));
    const sitting = party && (await parties.findSitting(party, stale.id));
    // It stays marked, and is read when its game is back.
    if (sitting && !isTableTop(sitting.gameId) && !rulesAt(party, sitting)) return;
    const highlights = sitting && (await this.recaps.highlightsAt(party, sitting));
    const match = highlights?.feats.length ? await matches.find(stale.id) : undefined;
    const record = match && { ...match.record, log: await matches.loadLog(stale.id) };
    await clubs.change(clubId, async (club) => {
      const [game] = await findGames(club, "id", stale.id);
      if (!(await markFresh(club, stale)) || !game || !highlights) return;
      await writeKeepsake(club, game, highlights);
      if (record && (await writeBests(club, game, highlights.feats)))
        await writeReplay(club, record);
    });
  }
}
