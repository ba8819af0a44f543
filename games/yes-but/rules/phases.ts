/** The running order of a round. Each beat of a reveal is a phase, so every screen keeps in step. */
import { inPhases, refuse, type LatecomerRules, type Random } from "#kit/rules";
import type { YesButEvent } from "./events.ts";
import { gainOf, loneIn, scoreOf, sidesOf } from "./scoring.ts";
import { pitchOn, seatsIn, type Action, type Show } from "./show.ts";
import { choosePitches, formGroups, groupOf, stillWriting } from "./writing.ts";

export const latecomers: LatecomerRules<Show, YesButEvent> = {
  areLetIn: ({ phase }) => phase === "deal",
  seat: ({ points }) => [{ kind: "latecomer", seat: points.push(0) - 1 }],
};

export function startRound(show: Show, offers: readonly string[], random: Random): YesButEvent[] {
  show.groups = formGroups(show, offers, random);
  show.nominees = [];
  show.phase = "write";
  return [{ kind: "round", round: show.round, rounds: show.rounds }];
}

export const phases = inPhases<Show, Action, YesButEvent>({
  write: {
    seconds: 45,
    due: stillWriting,
    apply(show, seat, action) {
      if (action.kind !== "write" || action.text === "") return refuse({ code: "illegal-action" });
      const { text, isStock = false } = action;
      groupOf(show, seat).catches.push({ seat, text, isStock });
      return [];
    },
    end(show, random) {
      show.pitches = choosePitches(show, random);
      return putPitch(show, 0);
    },
  },
  vote: {
    seconds: 20,
    due: (show) => seatsIn(show).filter((seat) => !show.votes[seat]),
    apply(show, seat, action) {
      if (action.kind !== "vote") return refuse({ code: "illegal-action" });
      show.votes[seat] = { yes: action.yes, expectsYes: action.expectsYes };
      return [];
    },
    end(show) {
      if (show.votes.every((vote) => !vote)) {
        return [{ kind: "passed" }, ...putPitch(show, show.at + 1)];
      }
      show.phase = "split";
      return [{ kind: "split", ...sidesOf(show.votes) }];
    },
  },
  split: {
    seconds: 3,
    end(show) {
      // Among all who are seen on the sofa. To leave the authors out would point at them.
      const sides = sidesOf(show.votes);
      const seat = loneIn(sides);
      if (seat === undefined) return showAuthors(show);
      show.phase = "lone";
      return [{ kind: "lone", seat, saidYes: sides.yes.includes(seat) }];
    },
  },
  lone: { seconds: 2, end: showAuthors },
  author: { seconds: 2, end: givePoints },
  points: { seconds: 2.5, end: (show) => putPitch(show, show.at + 1) },
  ballot: {
    seconds: ({ nominees }) => 8 + nominees.length,
    choices: ({ nominees }) => nominees.length,
    applyVotes: givePrize,
    end(show) {
      if (show.prizes.at(-1)?.round !== show.round) return endRound(show);
      show.phase = "prize";
      return [];
    },
  },
  prize: { seconds: 4.5, end: endRound },
  standings: {
    seconds: 6,
    end(show) {
      show.round++;
      show.phase = "deal";
      return [];
    },
  },
});

function putPitch(show: Show, at: number): YesButEvent[] {
  if (at < show.pitches.length) {
    show.at = at;
    show.votes = show.points.map(() => null);
    show.phase = "vote";
    return [{ kind: "pitch", number: at + 1, count: show.pitches.length }];
  }
  if (show.nominees.length < 2) return endRound(show);
  show.phase = "ballot";
  return [];
}

function showAuthors(show: Show): YesButEvent[] {
  const { authors, isStock } = pitchOn(show);
  show.phase = "author";
  return [{ kind: "authors", seats: authors, isStock }];
}

function givePoints(show: Show): YesButEvent[] {
  const pitch = pitchOn(show);
  const score = scoreOf(show.votes, pitch.authors);
  show.points = show.points.map((points, seat) => points + gainOf(seat, score, pitch.authors));
  if (!pitch.isStock) show.nominees.push(pitch);
  show.phase = "points";
  return [{ kind: "score", authors: pitch.authors, ...score }];
}

function givePrize(show: Show, counts: readonly number[], random: Random): YesButEvent[] {
  const votes = Math.max(...counts);
  if (votes === 0) return [];
  const best = show.nominees.filter((_, choice) => counts[choice] === votes);
  const pitch = random.pick(best);
  const isByLot = best.length > 1;
  show.prizes.push({ round: show.round, pitch, votes, isByLot });
  return [{ kind: "prize", wits: pitch.wits, votes, isByLot }];
}

function endRound(show: Show): YesButEvent[] {
  const isLast = show.round === show.rounds;
  show.phase = isLast ? "over" : "standings";
  return isLast ? [] : [{ kind: "standings", points: [...show.points] }];
}
