/** The least that uses secrets, phases and the crowd's vote. */
import { defineGame, inPhases, placesOf, range, z, type Phased } from "#kit/rules";

export interface Whispers extends Phased<"whisper" | "show" | "vote" | "over"> {
  /** By seat. Each is secret for the whole match. */
  passwords: string[];
  /** By seat, and secret until all are in. */
  words: (string | null)[];
  votes: number[];
}

export type WhispersView = Pick<Whispers, "phase" | "words" | "votes">;

/** Everybody whispers a word, all are shown, and the crowd and the others vote for the best. */
export default defineGame({
  box: { minPlayers: 2, maxPlayers: 30 },
  actionShape: z.strictObject({ word: z.string() }),
  setUp: (seats, _options, random): Whispers => ({
    phase: "whisper",
    phasesEnded: 0,
    passwords: range(seats).map(() => `password-${random.below(1e9)}`),
    words: range(seats).map(() => null),
    votes: range(seats).map(() => 0),
  }),
  ...inPhases<Whispers, { word: string }, { kind: string }>({
    whisper: {
      seconds: 600,
      due: ({ words }) => range(words.length).filter((seat) => words[seat] === null),
      apply: (state, seat, { word }) => ((state.words[seat] = word), []),
      end(state) {
        state.words = state.words.map((word) => word ?? "mumble");
        state.phase = "show";
        return [{ kind: "shown" }];
      },
    },
    show: { seconds: 0.2, end: (state) => ((state.phase = "vote"), []) },
    vote: {
      seconds: 900,
      choices: ({ words }) => words.length,
      applyVotes: (state, counts) => ((state.votes = [...counts]), [{ kind: "counted" }]),
      end: (state) => ((state.phase = "over"), []),
    },
  }),
  view: ({ phase, words, votes }): WhispersView => ({
    phase,
    words: phase === "whisper" ? [] : [...words],
    votes: [...votes],
  }),
  secret: ({ passwords, words }, seat) => ({ password: passwords[seat]!, word: words[seat] }),
  mayVote: (_view, seat, choice) => seat !== choice,
  botAction: (_view, _seat, _random, { secret }) => ({ word: `${secret?.password.length}` }),
  result({ phase, votes }) {
    if (phase !== "over") return undefined;
    const places = placesOf(votes, (one, other) => one > other);
    return { places, winners: range(places.length).filter((seat) => places[seat] === 1) };
  },
});
