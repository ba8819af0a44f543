/** The music as notes. A melody is quavers: steps of the major scale, with `.` for a rest. */

export type Piece = "lobby" | "countdown" | "hurry" | "reveal";
export type Instrument = "bell" | "pluck" | "bass" | "pad" | "tick";

export interface Note {
  instrument: Instrument;
  hertz: number;
}

interface Arrangement {
  beatsPerMinute: number;
  /** How late every second quaver comes, as a share of one. */
  swing: number;
  /** The step that each bar's chord stands on. */
  chords: readonly number[];
  lead: Instrument;
  /** One bar each. The digits are steps above the chord's root. */
  bass: string;
  pad: string;
  tick: string;
}

const BAR = 8;
const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const MIDDLE_C = 261.63;

const LOBBY_MELODY = [
  "3.5.7..6",
  "5.3.....",
  "2.4.6..5",
  "4.2.....",
  "3.5.7..9",
  "8.6...3.",
  "4.6.8.6.",
  "5.......",
  "6..86.5.",
  "5..75.3.",
  "4..64.2.",
  "3...5...",
  "6..89.8.",
  "7.5...3.",
  "2.4.3.2.",
  "........",
].join("");
const HOUSE_MELODY = "1.35.3.56.53.2..2.46.4.65.42.1..";

const COUNTDOWN: Arrangement = {
  beatsPerMinute: 104,
  swing: 0,
  chords: [1, 6, 2, 5],
  lead: "pluck",
  bass: "1...5...",
  pad: "........",
  tick: "..1...5.",
};

const ARRANGEMENTS: Record<Piece, Arrangement> = {
  lobby: {
    beatsPerMinute: 88,
    swing: 0.28,
    chords: [1, 6, 2, 5, 1, 6, 4, 5, 4, 3, 2, 1, 4, 3, 2, 5],
    lead: "bell",
    bass: "1..5..8.",
    pad: "1....1..",
    tick: "..1...1.",
  },
  countdown: COUNTDOWN,
  hurry: { ...COUNTDOWN, beatsPerMinute: 152, bass: "1.1.5.5.", tick: "51515151" },
  reveal: {
    beatsPerMinute: 124,
    swing: 0.2,
    chords: [1, 4, 2, 5],
    lead: "bell",
    bass: "1.3.5.3.",
    pad: "1..1....",
    tick: "..5..15.",
  },
};

function hertzOf(step: number, octave: number): number {
  const semitones = MAJOR[(step - 1) % MAJOR.length] ?? 0;
  return MIDDLE_C * 2 ** (octave + Math.floor((step - 1) / MAJOR.length) + semitones / 12);
}

/** What sounds on one quaver of an endless piece, and how long it is until the next. */
export function quaverOf(
  piece: Piece,
  at: number,
  melody = HOUSE_MELODY,
): { notes: Note[]; seconds: number } {
  const { beatsPerMinute, swing, chords, lead, bass, pad, tick } = ARRANGEMENTS[piece];
  const root = chords[Math.floor(at / BAR) % chords.length] ?? 1;
  const play = (instrument: Instrument, part: string, octave: number, from = 1): Note[] => {
    const step = Number(part[at % part.length]);
    return step > 0 ? [{ instrument, hertz: hertzOf(from + step - 1, octave) }] : [];
  };
  // A minute's thinking would wear a short tune out, so it sits out every other turn of the chords.
  const isResting = piece === "countdown" && Math.floor(at / (BAR * chords.length)) % 2 === 1;
  return {
    notes: [
      ...(isResting ? [] : play(lead, piece === "lobby" ? LOBBY_MELODY : melody, 1)),
      ...play("bass", bass, -2, root),
      ...[2, 4, 6].flatMap((above) => play("pad", pad, -1, root + above)),
      ...play("tick", tick, 2),
    ],
    seconds: (30 / beatsPerMinute) * (at % 2 === 0 ? 1 + swing : 1 - swing),
  };
}
