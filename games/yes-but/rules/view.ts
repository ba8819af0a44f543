/** Who may see what, and from which beat. */
import type { Seat, WorkRules } from "#kit/rules";
import { scoreOf, sidesOf, type Score, type Sides } from "./scoring.ts";
import { pitchOn, type Action, type Beat, type Catch, type Language } from "./show.ts";
import type { Pitch, Prize, Show } from "./show.ts";
import { groupOf } from "./writing.ts";

/** The beats that are about one pitch, in order. */
const PITCH_BEATS: readonly Beat[] = ["vote", "split", "lone", "author", "points"];

interface PrizeView extends Omit<Prize, "pitch"> {
  wits: Seat[];
}

export interface ShowView {
  phase: "write" | "vote" | "reveal";
  beat: Beat;
  language: Language;
  round: number;
  rounds: number;
  /** Which of the round's pitches is on, from 1, or else 0. */
  number: number;
  count: number;
  points: number[];
  /** The authors stand among the others until their beat. */
  sides: Sides;
  authors: Seat[];
  /** Not before the authors' beat either, since it would point at a bot. */
  isStock: boolean;
  score: Score | null;
  /** The authors of each choice on the ballot. */
  nominees: Seat[][];
  prizes: PrizeView[];
}

export type Secret =
  | { kind: "write"; offer: string; partners: Seat[]; catches: Catch[] }
  | { kind: "vote"; isAuthor: boolean };

function hasReached({ phase }: Show, beat: Beat): boolean {
  return PITCH_BEATS.indexOf(phase) >= PITCH_BEATS.indexOf(beat);
}

export function view(show: Show): ShowView {
  const { phase: beat, language, round, rounds, votes } = show;
  const isOn = hasReached(show, "vote");
  const unmasked = hasReached(show, "author") ? pitchOn(show) : undefined;
  const authors = [...(unmasked?.authors ?? [])];
  return {
    phase: beat === "deal" || beat === "write" ? "write" : beat === "vote" ? "vote" : "reveal",
    beat,
    language,
    round,
    rounds,
    number: isOn ? show.at + 1 : 0,
    count: isOn ? show.pitches.length : 0,
    points: [...show.points],
    sides: sidesOf(hasReached(show, "split") ? votes : [], authors),
    authors,
    isStock: unmasked?.isStock ?? false,
    score: beat === "points" ? scoreOf(votes, authors) : null,
    nominees: beat === "ballot" ? show.nominees.map((pitch) => [...pitch.authors]) : [],
    prizes: show.prizes.map(({ pitch, ...prize }) => ({ ...prize, wits: [...pitch.wits] })),
  };
}

export function secret(show: Show, seat: Seat): Secret | undefined {
  if (show.phase === "vote") {
    return { kind: "vote", isAuthor: pitchOn(show).authors.includes(seat) };
  }
  if (show.phase !== "write") return undefined;
  const { offer, members, catches } = groupOf(show, seat);
  const partners = members.filter((member) => member !== seat);
  return { kind: "write", offer, partners, catches: catches.map((it) => ({ ...it })) };
}

export function mayVote({ nominees }: ShowView, seat: Seat, choice: number): boolean {
  return nominees[choice]?.includes(seat) === false;
}

/** The one pitch that the beat is about, if there is one. */
function featured(show: Show): Pitch[] {
  if (hasReached(show, "vote")) return [pitchOn(show)];
  return show.phase === "prize" ? show.prizes.slice(-1).map(({ pitch }) => pitch) : [];
}

function pitchesOnShow(show: Show): Pitch[] {
  if (show.phase === "ballot") return show.nominees;
  return show.phase === "over" ? show.prizes.map(({ pitch }) => pitch) : featured(show);
}

const wordsOf = ({ offer, text }: Pitch): string[] => [offer, text];

/** Each pitch on show is two works: its offer, and then its catch. */
export const works: WorkRules<Show, Action> = {
  madeBy: (action) => (action.kind === "write" ? action.text : undefined),
  onShow: (show) => pitchesOnShow(show).flatMap(wordsOf),
  subjects: (show) => featured(show).flatMap(wordsOf),
};
