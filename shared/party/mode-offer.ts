import { modesOf } from "../match/modes.ts";
import { modeBox, pickedGame } from "./board-games.ts";
import { nextBout, sittingUnderWay, type Party } from "./party.ts";
import type { PartyView } from "./schema.ts";
import { willingPeople } from "./seats.ts";

/** When people who want a seat would have to watch: the picked game's mode that seats most of them. */
export function offerMode(party: Party): PartyView["offer"] {
  if (sittingUnderWay(party) || nextBout(party)) return undefined;
  const { id, minAge, maxPlayers } = pickedGame(party);
  const willing = willingPeople(party, minAge);
  const [best] = modesOf(party.catalog.get(id))
    .map((mode) => ({ mode, ...modeBox(party, id, mode) }))
    .filter(({ minPlayers }) => minPlayers <= willing.length)
    .map((box) => ({ mode: box.mode, seated: Math.min(box.maxPlayers, willing.length) }))
    .toSorted((one, other) => other.seated - one.seated);
  if (!best || best.seated <= maxPlayers) return undefined;
  return { mode: best.mode, seatsEverybody: best.seated === willing.length };
}
