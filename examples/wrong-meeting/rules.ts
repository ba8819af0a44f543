import { defineGame, inPhases, isRefused, itemAt, parseText, placesOf } from "game-night/rules";
import { firstsOf, range, refuse, sum, z, type Random, type Seat } from "game-night/rules";
import { ANSWER_LIMIT, POINTS, verdictsOf } from "./meeting.ts";
import type { Action, Unmasked, View } from "./meeting.ts";
import { PAIRS } from "./prompts.ts";

/** `agenda` has a pair for each round. `answers` go by question and then by seat. */
type Meeting = View & { agenda: number[]; answers: string[] };
type State = Meeting & { phasesEnded: number };

const ILLEGAL = refuse({ code: "illegal-action" });
const seatsIn = ({ points }: State): Seat[] => range(points.length);
const slotOf = ({ heard, points }: State, seat: Seat): number => heard * points.length + seat;
const isOpen = ({ phase }: State): boolean => ["answer", "hear", "accuse"].includes(phase);

function turnTo(state: State, phase: View["phase"], changes: Partial<State> = {}): [] {
  Object.assign(state, changes, { phase });
  return [];
}

/** Strays are drawn afresh each round. If they took turns, the room could count who is left. */
function convene(agenda: number[], round: number, points: number[], random: Random): Meeting {
  const { questions, occasions } = itemAt(PAIRS, itemAt(agenda, round - 1));
  const strays = random.shuffle(range(points.length)).slice(0, Math.ceil(points.length / 6));
  const drawn = { strays, questions, occasions: random.shuffle(Object.keys(occasions)) };
  const blank = { answers: [...points, ...points].map(() => ""), suspects: points.map(() => null) };
  return { phase: "answer", agenda, round, points, heard: 0, verdicts: [], ...drawn, ...blank };
}

// Everybody is due in the same phases, against the same clock, so waiting gives nobody away.
const phases = inPhases<State, Action, Unmasked>({
  answer: {
    seconds: 40,
    due: (state) => seatsIn(state).filter((seat) => state.answers[slotOf(state, seat)] === ""),
    apply(state, seat, action) {
      if (!("text" in action) || action.text === "") return ILLEGAL;
      state.answers[slotOf(state, seat)] = action.text;
      return [];
    },
    end: (state) => turnTo(state, "hear", { heard: state.heard + 1 }),
  },
  hear: {
    seconds: ({ points }) => 4 + points.length,
    end: (state) => turnTo(state, state.heard < state.questions.length ? "answer" : "accuse"),
  },
  accuse: {
    seconds: ({ points }) => 60 + 5 * points.length,
    due: (state) => seatsIn(state).filter((seat) => state.suspects[seat] === null),
    apply({ suspects }, seat, action) {
      if ("text" in action || !(action.suspect in suspects)) return ILLEGAL;
      suspects[seat] = action.suspect;
      return [];
    },
    end: (state) => turnTo(state, "fingers"),
  },
  fingers: { seconds: 6, end: (state) => turnTo(state, "unmask") },
  unmask: {
    seconds: ({ strays }) => 6 + 2 * strays.length,
    end(state) {
      const verdicts = verdictsOf(state);
      const gains = verdicts.map((own) => sum(own.map((it) => POINTS[it])));
      const points = gains.map((gain, seat) => itemAt(state.points, seat) + gain);
      turnTo(state, "score", { verdicts, points });
      return [{ kind: "unmasked", strays: state.strays, occasions: state.occasions }];
    },
  },
  score: {
    seconds: 7,
    end(state, random) {
      if (state.round === state.agenda.length) return turnTo(state, "over");
      return turnTo(state, "answer", convene(state.agenda, state.round + 1, state.points, random));
    },
  },
});

export default defineGame<{ rounds: number }, State, View, Action, Unmasked, string>({
  box: { minAge: 12, minutes: 10, minPlayers: 4, maxPlayers: 16, rating: 85 },
  optionRanges: { rounds: { kind: "count", min: 1, max: 8 } },
  defaults: { rounds: 4 },
  lengthOption: "rounds",
  actionShape: z.union([
    z.strictObject({ text: z.string() }),
    z.strictObject({ suspect: z.int() }),
  ]),
  setUp(seats, { rounds }, random) {
    const agenda = random.shuffle(range(PAIRS.length)).slice(0, rounds);
    return { phasesEnded: 0, ...convene(agenda, 1, Array<number>(seats).fill(0), random) };
  },
  ...phases,
  parseAction(_state, _seat, action) {
    if (!("text" in action)) return action;
    const text = parseText(action.text, "answer", ANSWER_LIMIT);
    return isRefused(text) ? text : { text };
  },
  works: {
    madeBy: (action) => ("text" in action ? action.text : undefined),
    onShow: (state) => state.answers.slice(0, slotOf(state, 0)),
  },
  secret: (state, seat) =>
    isOpen(state) ? state.occasions[state.strays.includes(seat) ? 1 : 0] : undefined,
  view(state) {
    const { phase, round, heard, verdicts, points, suspects, strays, occasions } = state;
    const questions = state.questions.slice(0, phase === "answer" ? heard + 1 : heard);
    const open = { phase, round, heard, verdicts, points, questions };
    if (isOpen(state)) return { ...open, suspects: [], strays: [], occasions: [] };
    if (phase !== "fingers") return { ...open, suspects, strays, occasions };
    return { ...open, suspects, strays: [], occasions: occasions.slice(0, 1) };
  },
  result(state) {
    if (state.phase !== "over") return undefined;
    const places = placesOf(state.points, (one, other) => one > other);
    return { places, winners: firstsOf(places) };
  },
  // A bot knows only its own occasion. It cannot read the others' answers, so it accuses by lot.
  botAction({ phase, round, heard, points }, seat, random, { secret = "" }) {
    if (phase === "accuse") return { suspect: random.below(points.length) };
    const byQuestion = PAIRS.flatMap(({ occasions }) => occasions[secret] ?? []);
    const stock = itemAt(byQuestion, heard);
    return { text: itemAt(stock, (seat + round) % stock.length) };
  },
});
