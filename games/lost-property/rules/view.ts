/** What everybody sees, and what one seat does. Words and drawings go by their index on show. */
import { itemAt, range, type Seat, type Work } from "#kit/rules";
import { entriesIn } from "./gallery.ts";
import { isBy, itemInHand, type Beat, type Drawing, type Maker, type Office } from "./office.ts";
import { verdictOf, type Verdict } from "./points.ts";
import { toLabelBy } from "./rota.ts";

const PHASES = {
  dealing: "draw",
  draw: "draw",
  label: "label",
  guess: "guess",
  lie: "reveal",
  truth: "reveal",
  standings: "reveal",
  gallery: "gallery",
  prize: "gallery",
  over: "gallery",
} as const satisfies Record<Beat, string>;

export interface LostView {
  phase: (typeof PHASES)[Beat];
  beat: Beat;
  /** Differs from beat to beat. */
  key: number;
  round: number;
  rounds: number;
  scores: number[];
  /** Of the drawings on the counter, which are first on show. */
  artists: Maker[];
  /** How many labels there are to pick from, or in the gallery how many drawings. */
  choices: number;
  verdict?: Verdict;
  /** The bots whose doodles hang in the gallery, after the choices. */
  doodlers: Seat[];
  prize: { seat: Seat; votes: number }[];
}

export interface LostSecret {
  prompt: string;
  /** While labelling: which of the drawings on show. */
  toLabel?: number;
  /** The choices that are the seat's own label or drawings. */
  own: number[];
}

const isTelling = ({ phase }: Office): boolean => phase === "lie" || phase === "truth";

function drawingsUp(office: Office): Drawing[] {
  const items = office.phase === "label" ? office.counter : office.counter.slice(0, 1);
  return items.map(({ drawing }) => drawing);
}

function labelsUp(office: Office): string[] {
  const areUp = office.phase === "guess" || isTelling(office);
  return areUp ? itemInHand(office).labels.map(({ text }) => text) : [];
}

export function view(office: Office): LostView {
  const { phase: beat, players } = office;
  const hung = beat === "gallery" ? office.gallery.map(({ artist }) => artist) : [];
  return {
    phase: PHASES[beat],
    beat,
    key: office.phasesEnded,
    round: office.round,
    rounds: office.options.rounds,
    scores: players.map(({ score }) => score),
    artists: drawingsUp(office).map(({ artist }) => ({ ...artist })),
    choices: (beat === "gallery" ? entriesIn(office) : labelsUp(office)).length,
    ...(isTelling(office) && { verdict: verdictOf(office) }),
    doodlers: hung.filter(({ isBot }) => isBot).map(({ seat }) => seat),
    prize: office.prize.map(({ drawing, votes }) => ({ seat: drawing.artist.seat, votes })),
  };
}

export function onShow(office: Office): Work[] {
  if (PHASES[office.phase] !== "gallery") {
    return [...drawingsUp(office).map(({ strokes }) => strokes), ...labelsUp(office)];
  }
  const hung = office.phase === "gallery" ? office.gallery : office.prize.map((it) => it.drawing);
  return hung.flatMap(({ strokes, prompt }) => [strokes, prompt]);
}

/** Hiding one of several drawings must not cut short those who are labelling the others. */
export function subjects(office: Office): Work[] {
  const drawings = drawingsUp(office).map(({ strokes }) => strokes);
  const lies = office.phase === "lie" ? [itemAt(labelsUp(office), itemAt(office.untold, 0))] : [];
  return drawings.length === 1 ? [...drawings, ...lies] : [];
}

export function secret(office: Office, seat: Seat): LostSecret | undefined {
  const player = office.players[seat];
  if (!player) return undefined;
  const toLabel = office.phase === "label" ? toLabelBy(office, seat) : -1;
  const areOwn = ownChoices(office, seat);
  return {
    prompt: player.prompt,
    ...(toLabel >= 0 && { toLabel }),
    own: range(areOwn.length).filter((choice) => areOwn[choice]),
  };
}

function ownChoices(office: Office, seat: Seat): boolean[] {
  if (office.phase === "guess") return itemInHand(office).labels.map((it) => isBy(it, seat));
  if (office.phase !== "gallery") return [];
  return entriesIn(office).map(({ artist }) => artist.seat === seat);
}
