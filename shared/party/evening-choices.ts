/** What an evening's room votes among. It follows from the party, so a latecomer is counted at once. */
import { CLASSIC, inMode, modesOf } from "../match/modes.ts";
import { boardGamesOf, modeBox } from "./board-games.ts";
import { hasBots } from "../kit/contract.ts";
import type { Evening } from "./evening.ts";
import { isMember, isRunByEvening, sittingUnderWay } from "./party.ts";
import type { Party } from "./party.ts";
import { willingPeople } from "./seats.ts";

const MOST_CHOICES = 3;

interface Choice {
  gameId: string;
  mode: string;
  seated: number;
}

/** The games that seat the most of those who want to play, each in its best mode for that. */
export function suitableGames(party: Party): Choice[] {
  const games = boardGamesOf(party).flatMap(({ id, minAge }) => bestMode(party, id, minAge) ?? []);
  const most = Math.max(1, ...games.map(({ seated }) => seated));
  return games.filter(({ seated }) => seated === most);
}

/** Those that have been played least come first, and the latest last among its equals. Any that has failed follows. */
export function choicesOf(party: Party): Choice[] {
  if (!party.evening || !isRunByEvening(party) || sittingUnderWay(party)) return [];
  const { played, order, faulty = [] } = party.evening;
  const wearOf = ({ gameId }: Choice): number =>
    played.filter((id) => id === gameId).length + (played.at(-1) === gameId ? 0.5 : 0);
  return suitableGames(party)
    .toSorted((one, other) => order.indexOf(one.gameId) - order.indexOf(other.gameId))
    .toSorted((one, other) => wearOf(one) - wearOf(other))
    .toSorted((one, other) => +faulty.includes(one.gameId) - +faulty.includes(other.gameId))
    .slice(0, MOST_CHOICES);
}

/** Without those for a game that no longer suits, or by someone who has left. */
export function votesOf(party: Party): Evening["votes"] {
  const choices = choicesOf(party);
  return (party.evening?.votes ?? []).filter(
    ({ memberId, gameId }) =>
      isMember(party, memberId) && choices.some((choice) => choice.gameId === gameId),
  );
}

/** People who are offline count too, or the choices would change whenever a phone fell asleep. */
function bestMode(party: Party, gameId: string, minAge: number): Choice | undefined {
  const game = party.catalog.get(gameId);
  const people = willingPeople(party, minAge);
  const bots = party.members.filter(({ isBot }) => isBot);
  // The classic game is last among equals, since the other modes are made for a whole room.
  const modes = [...modesOf(game).filter((mode) => mode !== CLASSIC), CLASSIC];
  const playable = modes.flatMap((mode) => {
    const rules = inMode(game, mode);
    if (!rules || rules.isKeptByHost) return [];
    const { minPlayers, maxPlayers } = modeBox(party, gameId, mode);
    const players = people.length + (hasBots(rules) ? bots.length : 0);
    if (players < minPlayers) return [];
    return { gameId, mode, seated: Math.min(people.length, maxPlayers) };
  });
  return playable
    .toSorted((one, other) => +isRepeat(party, one) - +isRepeat(party, other))
    .toSorted((one, other) => other.seated - one.seated)[0];
}

/** Where one game is all that suits, its modes then take turns. */
function isRepeat({ evening, sittings }: Party, { gameId, mode }: Choice): boolean {
  const latest = sittings.at(-1);
  const wasPlayedLast = evening?.played.at(-1) === gameId && latest?.gameId === gameId;
  return wasPlayedLast && latest.status === "finished" && (latest.mode ?? CLASSIC) === mode;
}
