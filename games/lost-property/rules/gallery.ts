/** The closing vote for the funniest drawing, which is a prize apart from the points. */
import { refuse, type Random, type Refused, type Seat } from "#kit/rules";
import type { LostAction } from "./actions.ts";
import type { LostEvent } from "./events.ts";
import { begin, yetToAnswer, type Drawing, type Office } from "./office.ts";
import { peopleFirst } from "./rota.ts";

/** Equals share the prize. Among more than this, lots are drawn. */
const MOST_WINNERS = 3;
/** Two rounds of a full room. A longer match hangs its latest. */
const MOST_HUNG = 60;

/** The drawings that can be voted for. They hang first, so a choice is an index of both lists. */
export function entriesIn({ gallery }: Office): Drawing[] {
  return gallery.filter(({ artist }) => !artist.isBot);
}

export function openGallery(office: Office, random: Random): void {
  const latest = peopleFirst(office.drawings.toReversed()).slice(0, MOST_HUNG);
  office.gallery = peopleFirst(random.shuffle(latest));
  begin(office, entriesIn(office).length > 0 ? "gallery" : "over");
}

export function yetToVote(office: Office): Seat[] {
  const entries = entriesIn(office);
  return yetToAnswer(office).filter((seat) => entries.some(({ artist }) => artist.seat !== seat));
}

export function takeVote(office: Office, seat: Seat, action: LostAction): LostEvent[] | Refused {
  if (action.kind !== "guess") return refuse({ code: "illegal-action" });
  const { choice, isBot = false } = action;
  const entry = entriesIn(office)[choice];
  if (!entry) return refuse({ code: "illegal-action" });
  if (entry.artist.seat === seat) return refuse({ code: "own-choice" });
  office.answered.push(seat);
  office.votes.push({ seat, isBot, choice });
  return [];
}

export function awardPrize(office: Office, random: Random): LostEvent[] {
  const { votes, crowdVotes } = office;
  // A bot is no judge of what is funny, so it decides only where no person has.
  const hasJudges = votes.some(({ isBot }) => !isBot) || crowdVotes.some((count) => count > 0);
  const counted = votes.filter(({ isBot }) => !isBot || !hasJudges);
  const entries = entriesIn(office).map((drawing, at) => ({
    drawing,
    votes: counted.filter(({ choice }) => choice === at).length + (crowdVotes[at] ?? 0),
  }));
  const most = Math.max(1, ...entries.map((entry) => entry.votes));
  const best = entries.filter((entry) => entry.votes === most);
  office.prize = random.shuffle(best).slice(0, MOST_WINNERS);

  const artists = [...new Set(office.prize.map(({ drawing }) => drawing.artist.seat))];
  begin(office, artists.length > 0 ? "prize" : "over");
  return artists.length > 0 ? [{ kind: "prize", artists }] : [];
}
