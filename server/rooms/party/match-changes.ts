import { drawLot } from "../../../shared/match/fairness.ts";
import { unlessFaulty } from "../../../shared/match/game-fault.ts";
import { CLASSIC } from "../../../shared/match/modes.ts";
import { recordFormatFor } from "../../../shared/match/record.ts";
import { optionsOf, pickedRules } from "../../../shared/party/board-games.ts";
import { mutedHashes } from "../../../shared/party/leavers.ts";
import { matchToFollow, matchUnderWay, type Party } from "../../../shared/party/party.ts";
import { picksOf } from "../../../shared/party/picks.ts";
import { tokensOf } from "../../../shared/party/screens.ts";
import type { MatchChanges } from "../../store/parties.ts";

/** The match records that must be closed and opened when a party changes like this. */
export function matchChanges(
  before: Party,
  after: Party,
  { secret, onlineIds }: { secret: string; onlineIds: ReadonlySet<number> },
): MatchChanges {
  const [wasRunning, running] = [matchUnderWay(before), matchUnderWay(after)];
  if (running?.id === wasRunning?.id) return {};
  const game = pickedRules(after);
  const ended = after.sittings.find(({ id }) => id === wasRunning?.id);
  const playerIds = running?.players.map(({ memberId }) => memberId) ?? [];
  const options = running && unlessFaulty(() => optionsOf(after, picksOf(after, playerIds)));
  return {
    abandonedId: ended?.status === "abandoned" ? ended.id : undefined,
    opened: running &&
      game && {
        id: running.id,
        format: recordFormatFor(game, running.mode ?? CLASSIC),
        isFaulty: !options,
        awaitedSeats: running.players.flatMap(({ memberId }, seat) =>
          onlineIds.has(memberId) ? [seat] : [],
        ),
        setup: {
          game: running.gameId,
          rulesVersion: game.rulesVersion,
          seats: running.players.map(({ name, isBot, badge }) => ({ name, isBot, badge })),
          options: options ?? { mode: running.mode },
          ...(game.kind === "turn" && (game.works ?? game.prompts) && { isMembersOnly: true }),
          ...drawLot(
            secret,
            running.players.map(() => ""),
          ),
        },
      },
  };
}

/** What the open rooms of all a party's matches listen to. One that is over still checks tokens, and leads on. */
export function membersTopic(partyId: string): string {
  return `members-${partyId}`;
}

/** Where a change must be announced. */
export function topicsToTell(before: Party, after: Party): string[] {
  if (rightsIn(before) !== rightsIn(after)) return [membersTopic(before.id)];
  const running = matchUnderWay(before);
  return running ? [running.id] : [];
}

function rightsIn(party: Party): string {
  return JSON.stringify([tokensOf(party), mutedHashes(party), matchToFollow(party)?.id]);
}
