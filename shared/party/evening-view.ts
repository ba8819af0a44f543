import { modeBox } from "./board-games.ts";
import { choicesOf, votesOf } from "./evening-choices.ts";
import type { Evening } from "./evening.ts";
import { findMember, peopleOf, sittingUnderWay, type Party } from "./party.ts";
import type { EveningView } from "./schema.ts";
import { rankByPoints } from "./scoreboard.ts";

const NONE: EveningView = {
  status: "off",
  minutesLeft: 0,
  played: 0,
  isFinale: false,
  choices: [],
  modes: [],
  minutes: [],
  votes: [],
  voteSeconds: 0,
  standings: [],
};

export function viewEvening(party: Party, now: number, voteSeconds = 0): EveningView {
  const { evening } = party;
  if (!evening) return NONE;
  const { isOver, pausedAt, endsAt } = evening;
  const choices = choicesOf(party);
  const sitting = sittingUnderWay(party);
  return {
    status: isOver ? "over" : pausedAt === undefined ? "on" : "paused",
    minutesLeft: isOver ? 0 : Math.max(0, Math.round((endsAt - (pausedAt ?? now)) / 60_000)),
    played: evening.played.length,
    isFinale: !isOver && (sitting ? sitting.eveningWeight === 2 : evening.isFinaleNext),
    choices: choices.map(({ gameId }) => gameId),
    modes: choices.map(({ mode }) => mode),
    minutes: choices.map(({ gameId, mode }) => modeBox(party, gameId, mode).minutes),
    votes: votesOf(party),
    voteSeconds,
    standings: standingsOf(party, evening),
  };
}

/** All who have played in it or want to, the best first. */
function standingsOf(party: Party, { scores, gains }: Evening): EveningView["standings"] {
  const newcomers = peopleOf(party)
    .filter(({ id, playsNext }) => playsNext && !scores.some(({ memberId }) => memberId === id))
    .map(({ id, name, badge }) => ({ memberId: id, name, badge, points: 0 }));
  return rankByPoints([...scores, ...newcomers]).map((row) => {
    const { name, badge } = findMember(party, row.memberId) ?? row;
    const gained = gains.find(({ memberId }) => memberId === row.memberId)?.points ?? 0;
    return { ...row, name, badge, gained };
  });
}
