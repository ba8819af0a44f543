import { gameById } from "../games/catalog.ts";
import type { Refusal } from "../refusal.ts";
import type { Ring } from "../wire/ring.ts";
import { boardGamesOf, optionsOf } from "./board-games.ts";
import type { Party, Person } from "./party.ts";
import type { ChatLine, OptionView, PartyView } from "./schema.ts";
import { whyNoSeat } from "./seats.ts";
import { costOfSnacks, recommendedSnacks } from "./snacks.ts";

/** What only one person is told. */
export interface PrivateView {
  memberId: number;
  age: number;
  playsNext: boolean;
  /** Why they are in the audience although they want to play. */
  whyWatching?: Refusal;
}

/** What every member may see: no age, and no token. */
export function viewParty(
  party: Party,
  chat: Ring<ChatLine>,
  onlineIds: ReadonlySet<number>,
): PartyView {
  return {
    code: party.code,
    theme: party.theme,
    hostId: party.hostId ?? 0,
    members: party.members.map(({ id, name, badge, isBot, isPlaying }) => {
      return { id, name, badge, isBot, isPlaying, isOnline: isBot || onlineIds.has(id) };
    }),
    games: boardGamesOf(party).map(({ ownerId, ...game }) => {
      return { ...game, owner: party.members.find(({ id }) => id === ownerId)?.name ?? "" };
    }),
    gameId: party.gameId,
    options: viewOptions(party),
    turnSeconds: party.turnSeconds,
    snacks: party.snacks.map(({ id, description, pennies, provider }) => {
      return { id, description, pennies, providerId: provider.id, provider: provider.name };
    }),
    snackPennies: costOfSnacks(party),
    recommendedSnacks: recommendedSnacks(party),
    sitting: party.sittings.at(-1),
    isDecided: party.winners !== undefined,
    winners: party.winners ?? [],
    chat: chat.slots,
    chatCount: chat.count,
  };
}

export function viewPrivately(party: Party, person: Person): PrivateView {
  const { id: memberId, age, playsNext, isPlaying } = person;
  const obstacle = playsNext && !isPlaying ? whyNoSeat(party, person) : undefined;
  return { memberId, age, playsNext, ...(obstacle && { whyWatching: obstacle.refusal }) };
}

function viewOptions(party: Party): OptionView[] {
  const values = optionsOf(party, party.gameId);
  return Object.entries(gameById(party.gameId).optionRanges).map(([key, range]) => ({
    key,
    kind: range.kind,
    value: String(values[key]),
    choices: range.kind === "choice" ? [...range.choices] : [],
  }));
}
