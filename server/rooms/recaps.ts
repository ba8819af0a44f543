import { LRUCache } from "lru-cache";
import type { Catalog } from "../../shared/kit/contract.ts";
import type { Work } from "../../shared/kit/works.ts";
import { blamingGame, GameFault } from "../../shared/match/game-fault.ts";
import { highlightsOf, type Highlights } from "../../shared/match/highlights.ts";
import { idInMode } from "../../shared/match/modes.ts";
import type { TurnEntry } from "../../shared/match/record.ts";
import { rulesFor } from "../../shared/match/rules-for.ts";
import type { Party } from "../../shared/party/party.ts";
import { recapOf, sittingsToRecap, type PlayedGame, type Recap } from "../../shared/party/recap.ts";
import type { Sitting } from "../../shared/party/sittings.ts";
import { isRefused } from "../../shared/refusal.ts";
import { RING_SIZE } from "../../shared/wire/ring.ts";
import { giveWay } from "../giving-way.ts";
import { isMatchDamage } from "../store/faults.ts";
import type { Store } from "../store/store.ts";
import { Censor } from "./match/censor.ts";
import type { FaultLog } from "./game-faults.ts";
import { storyInSlices } from "./match/replays.ts";
import { Roster } from "./match/roster.ts";

const MATCHES_KEPT = 256;

interface Wanted {
  matchId: string;
  /** With its mode. */
  gameId: string;
  roster: Roster;
}

/** Sums up a party's night. A whole room asks at once, and each match is replayed only for the first. */
export class Recaps {
  private readonly catalog: Catalog;
  private readonly store: Store;
  private readonly faultLog: FaultLog;
  private readonly known = new LRUCache<string, Pick<PlayedGame, "highlights">, Wanted>({
    max: MATCHES_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context }) => ({ highlights: await this.read(context) }),
  });

  constructor(catalog: Catalog, store: Store, faultLog: FaultLog) {
    this.faultLog = faultLog;
    this.catalog = catalog;
    this.store = store;
  }

  async of(party: Party): Promise<Recap> {
    const earlier = await this.store.parties.loadSittings(party, RING_SIZE);
    const played: PlayedGame[] = [];
    for (const sitting of sittingsToRecap(party, [...earlier, ...party.sittings])) {
      played.push({ sitting, highlights: await this.highlightsAt(party, sitting) });
    }
    await giveWay();
    return recapOf(party, played, Date.now());
  }

  async highlightsAt(party: Party, sitting: Sitting): Promise<Highlights | undefined> {
    await giveWay();
    const roster = new Roster(party, sitting, sitting.players.length);
    // Whatever changes what is hidden changes the key.
    const key = [sitting.id, roster.hiddenKeys, roster.mutedSeats, roster.filtersWords].join(" ");
    const context = { matchId: sitting.id, gameId: idInMode(sitting.gameId, sitting.mode), roster };
    return (await this.known.forceFetch(key, { context })).highlights;
  }

  private async read({ matchId, gameId, roster }: Wanted): Promise<Highlights | undefined> {
    const { matches } = this.store;
    try {
      const { record } = (await matches.find(matchId)) ?? {};
      const game = record && rulesFor(record, this.catalog.get(record.game));
      if (!record || !game || isRefused(game) || !game.awards) return undefined;
      const log = await matches.loadLog(matchId);
      const story = await storyInSlices(game, { ...record, log });
      const censor =
        game.kind === "turn" &&
        new Censor({ game, options: record.options, log: log as TurnEntry[] }, roster);
      await giveWay();
      if (!story) return undefined;
      const holdsTypedText = record.isMembersOnly ?? game.isKeptByHost;
      const feats = holdsTypedText ? [] : (game.awards.feats?.(story, record.options) ?? []);
      const { awards } = game;
      const hides = (work: Work): boolean => censor && censor.hides(work);
      return { ...blamingGame(() => highlightsOf(awards, story, hides)), feats };
    } catch (error) {
      // The rest of the night can do without it.
      if (error instanceof GameFault) this.faultLog.note(gameId, error, matchId);
      else if (!isMatchDamage(error)) throw error;
      return undefined;
    }
  }
}
