/** A night, summed up as plain data in no language. To show it takes no party and no record. */
import { firstFace } from "../faces.ts";
import type { Highlights, KeptWork } from "../match/highlights.ts";
import { NIGHT_MS } from "./club.ts";
import { faceOf } from "./faces.ts";
import { peopleOf, type Party } from "./party.ts";
import { pickAwards, pickWorks } from "./recap-picks.ts";
import { rankByPoints } from "./scoreboard.ts";
import { winnersOf, type Sitting } from "./sittings.ts";

/** Of a party that has played more, the latest. */
const MOST_GAMES = 24;

export interface RecapPerson {
  name: string;
  badge: number;
  face: string;
  points: number;
  /** From 1, or 0 for somebody who only watched. */
  place: number;
}

interface RecapGame {
  gameId: string;
  mode?: string;
  /** A table-top game has this, and no match. */
  title?: string;
  matchId?: string;
  /** By name, since a bot can win. */
  winners: string[];
}

export interface RecapAward {
  /** Indexes into the recap's people and games. */
  person: number;
  game: number;
  kind: string;
  figure: number;
  /** A mention is for somebody who did the thing, though another did it more. */
  standing: "sole" | "shared" | "mention";
}

export interface RecapWork extends Omit<KeptWork, "makers"> {
  game: number;
  /** Indexes into the recap's people. */
  makers: number[];
}

export interface Recap {
  format: 1;
  theme: string;
  /** ISO 8601, in UTC. */
  startedAt: string;
  /** The best first. */
  people: RecapPerson[];
  /** In the order that they were played. */
  games: RecapGame[];
  /** In the order of the people. */
  awards: RecapAward[];
  /** The best first. */
  works: RecapWork[];
}

export interface PlayedGame {
  sitting: Sitting;
  /** Missing for a game without awards, and for a match that cannot be replayed. */
  highlights: Highlights | undefined;
}

/** The same, from a party's sitting or from a club's results. */
export interface RecappedGame {
  game: RecapGame;
  /** By seat. */
  personIds: readonly (number | undefined)[];
  highlights: Pick<Highlights, "claims" | "works"> | undefined;
}

/** Those of the party's evening, if one has a result, and otherwise all that were finished. */
export function sittingsToRecap(party: Party, sittings: readonly Sitting[]): Sitting[] {
  const finished = sittings.filter(({ status }) => status === "finished");
  const count = party.evening?.played.length;
  const wanted = count ? finished.filter((it) => it.eveningWeight).slice(-count) : finished;
  return wanted.slice(-MOST_GAMES);
}

export function recapOf(party: Party, played: readonly PlayedGame[], now: number): Recap {
  const starts = played.map(({ sitting }) => sitting.startedAt).filter(Number.isFinite);
  const latest = starts.at(-1) ?? now;
  const start = starts.find((it) => latest - it < NIGHT_MS) ?? latest;
  const games = played.map(({ sitting, highlights }) => {
    const personIds = sitting.players.map(({ memberId }) => memberId);
    return { game: gameOf(sitting), personIds, highlights };
  });
  const night = { theme: party.theme, startedAt: new Date(start).toISOString() };
  return composeRecap(night, peopleIn(party), games);
}

export function composeRecap(
  { theme, startedAt }: Pick<Recap, "theme" | "startedAt">,
  people: readonly (RecapPerson & { id: number })[],
  played: readonly RecappedGame[],
): Recap {
  const personAt = (ids: RecappedGame["personIds"], seat: number): number =>
    people.findIndex(({ id }) => id === ids[seat]);
  const claims = played.flatMap(({ personIds, highlights }, game) =>
    (highlights?.claims ?? []).map((it) => ({ ...it, game, who: personAt(personIds, it.who) })),
  );
  const works = played.map(({ personIds, highlights }, game) =>
    (highlights?.works ?? []).flatMap((work) => {
      const makers = work.makers.map((seat) => personAt(personIds, seat)).filter((it) => it >= 0);
      return makers.length > 0 ? { ...work, game, makers } : [];
    }),
  );
  return {
    format: 1,
    theme,
    startedAt,
    people: people.map(({ id: _id, ...person }) => person),
    games: played.map(({ game }) => game),
    awards: pickAwards(claims, people.length),
    works: pickWorks(works),
  };
}

function peopleIn(party: Party): (RecapPerson & { id: number })[] {
  const { scores } = party.evening?.played.length ? party.evening : party;
  const watchers = peopleOf(party)
    .filter(({ id }) => !scores.some(({ memberId }) => memberId === id))
    .map((person) => ({ ...person, memberId: person.id, points: 0, place: 0 }));
  return [...rankByPoints(scores), ...watchers].map((row) => {
    const { memberId, points, place } = row;
    const known = [...party.members, ...party.leavers].find(({ id }) => id === memberId);
    const { name, badge } = known ?? row;
    const face = known ? faceOf(known) : firstFace(name);
    return { id: memberId, name, badge, face, points, place };
  });
}

function gameOf(sitting: Sitting): RecapGame {
  const { id, gameId, mode, title } = sitting;
  const played = title ? { title } : { matchId: id, ...(mode && { mode }) };
  return { gameId, ...played, winners: winnersOf(sitting) };
}
