import { idInMode } from "../match/modes.ts";
import { rulesAt } from "./board-games.ts";
import { matchUnderWay, peopleHereOrGone, type Party } from "./party.ts";
import type { PastSitting } from "./schema.ts";
import type { Sitting } from "./sittings.ts";
import { isTableTop } from "./table-top-ids.ts";

type PlayedBy = NonNullable<Party["playedBy"]>;

/** For a match that has just been opened. It is demonstrated if a player is new to its game and mode. */
export function noteFirstPlay(
  party: Party,
  history: readonly PastSitting[],
  hasScreen: boolean,
): void {
  const sitting = matchUnderWay(party);
  if (!sitting) return;
  const earlier = party.sittings.filter((it) => it !== sitting && !isTableTop(it.gameId));
  const playedBy = (party.playedBy ??= assumePlayedByAll(party, [...history, ...earlier]));
  // The match before may have seated latecomers since it was opened.
  for (const it of earlier) notePlayers(party, playedBy, it);

  const veterans = playedBy[idOf(sitting)] ?? [];
  const hasNovice = sitting.players.some((it) => !it.isBot && !veterans.includes(it.memberId));
  const wantsDemo = hasScreen && hasNovice && !followsBout(party, sitting);
  if (wantsDemo && rulesAt(party, sitting)?.hasDemo) sitting.hasDemo = true;
  notePlayers(party, playedBy, sitting);
}

/** Those who wait for their bout have watched the ones before it. */
function followsBout({ knockOut = [] }: Party, { id, isBout }: Sitting): boolean {
  return !!isBout && knockOut.flat().some(({ sittingId = id }) => sittingId !== id);
}

/** Whoever the party has forgotten is dropped, so that the list does not grow. */
function notePlayers(party: Party, playedBy: PlayedBy, sitting: Sitting): void {
  const id = idOf(sitting);
  const ids = new Set([...(playedBy[id] ?? []), ...sitting.players.map((it) => it.memberId)]);
  playedBy[id] = knownIds(party).filter((it) => ids.has(it));
}

/** For a party that was stored knowing what it had played, but not who had. */
function assumePlayedByAll(party: Party, earlier: (PastSitting | Sitting)[]): PlayedBy {
  return Object.fromEntries(earlier.map((it) => [idOf(it), knownIds(party)]));
}

function knownIds(party: Party): number[] {
  return peopleHereOrGone(party).map(({ id }) => id);
}

function idOf({ gameId, mode }: PastSitting | Sitting): string {
  return idInMode(gameId, mode);
}
