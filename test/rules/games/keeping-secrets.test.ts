import assert from "node:assert/strict";
import { defineGame, inPhases, range, z, type Phased, type Random } from "#kit/rules";
import type { AnyGame, TurnGame } from "../../../shared/kit/contract.ts";
import { conformanceOf } from "../../../testing/api.ts";
import { gameById } from "../../support/catalog.ts";
import { counting, COUNTING_WORDS as en } from "../../support/small-games.ts";
import whispers from "../../support/whispers/rules.ts";

type Event = { kind: string; [field: string]: unknown };
type Choice = { pick: number };
type Parts<State> = Partial<TurnGame<{}, State, object, Choice, Event>>;

const box = { minPlayers: 4, maxPlayers: 4 };
const actionShape = z.strictObject({ pick: z.literal([0, 1, 2]) });
const SEATS = range(4);

interface Bluff extends Phased<"answer" | "accuse" | "reveal" | "over"> {
  topic: number;
  /** The usual one, and the near miss. */
  occasions: string[];
  odd: number;
  picks: (number | null)[];
}

const occasionOf = ({ occasions, odd }: Bluff, seat: number) => occasions[seat === odd ? 1 : 0];
const openly = ({ phase, topic }: Bluff) => ({ phase, question: `What about ${topic}?` });

/** All are told one occasion, but for one who unknowingly gets another. Two decisions, and a reveal. */
function bluff(parts: Parts<Bluff> = {}, onPick = (_state: Bluff, _seat: number): Event[] => []) {
  const deciding = (next: Bluff["phase"]) => ({
    seconds: 30,
    due: ({ picks }: Bluff) => SEATS.filter((seat) => picks[seat] === null),
    apply(state: Bluff, seat: number, { pick }: Choice) {
      state.picks[seat] = pick;
      return onPick(state, seat);
    },
    end: (state: Bluff) => (
      Object.assign(state, { phase: next, picks: SEATS.map(() => null) }),
      []
    ),
  });
  return defineGame<{}, Bluff, object, Choice, Event>({
    box,
    actionShape,
    setUp(_seats, _options, random) {
      const topic = random.below(20);
      const occasions = random.shuffle([`wedding ${topic}`, `heist ${topic}`]);
      const picks = SEATS.map(() => null);
      return { phase: "answer", phasesEnded: 0, topic, occasions, odd: random.below(4), picks };
    },
    ...inPhases<Bluff, Choice, Event>({
      answer: deciding("accuse"),
      accuse: deciding("reveal"),
      reveal: { seconds: 5, end: (state) => ((state.phase = "over"), []) },
    }),
    view: (state) => (["reveal", "over"].includes(state.phase) ? { ...state } : openly(state)),
    secret: (state, seat) => ({ occasion: occasionOf(state, seat) }),
    result: ({ phase }) => (phase === "over" ? { places: [1, 1, 1, 1], winners: [] } : undefined),
    ...parts,
  });
}

type Cards = { deck: number[]; hands: number[][]; turn: number; pile: number[] };

function deal(random: Random): Cards {
  const deck = random.shuffle(range(24));
  return { hands: SEATS.map(() => deck.splice(0, 3)), deck, turn: 0, pile: [] };
}

/** In turn, play a card face up and draw one, from a deck that was shuffled at the start. */
function cards(parts: Parts<Cards> = {}, onDraw = (_card: number): Event[] => []) {
  return defineGame<{}, Cards, object, Choice, Event>({
    box,
    actionShape,
    setUp: (_seats, _options, random) => deal(random),
    due: ({ deck, turn }) => (deck.length > 0 ? [turn] : []),
    apply(state, seat, { pick }) {
      const drawn = state.deck.pop()!;
      const [card] = state.hands[seat]!.splice(pick, 1);
      state.hands[seat]!.push(drawn);
      state.pile.push(card!);
      state.turn = (seat + 1) % 4;
      return [{ kind: "played", card }, ...onDraw(drawn)];
    },
    view: ({ pile, turn }) => ({ pile, turn }),
    secret: ({ hands }, seat) => ({ hand: hands[seat] }),
    result: ({ deck }) => (deck.length > 0 ? undefined : { places: [1, 1, 1, 1], winners: [] }),
    ...parts,
  });
}

const showing = (more: (state: Bluff) => object) =>
  bluff({ view: (state) => ({ ...openly(state), ...more(state) }) });
const oddAloneIn = (phase: Bluff["phase"]): Parts<Bluff> => ({
  due: (state) =>
    bluff()
      .due(state)
      .filter((seat) => state.phase !== phase || seat === state.odd),
});
const mutiny = gameById("space-race/mutiny") as TurnGame;

type Secrecy = Parameters<typeof conformanceOf<AnyGame>>[2];
const untilReveal: Secrecy = {
  isSecret: (_field, view) => ["answer", "accuse"].includes((view as Bluff).phase),
};
const lateLeak = showing(({ phase, odd }) => (phase === "accuse" ? { odd } : {}));
const withPile = cards({ secret: ({ hands, pile }, seat) => ({ hand: hands[seat], pile }) });

const LEAKY: Record<string, [AnyGame, RegExp, Secrecy?]> = {
  "has no view": [
    counting({
      setUp: (seats, { goal }, random) => ({
        total: 0,
        turn: 0,
        seats,
        goal: goal + random.below(9),
      }),
      secret: ({ goal }, seat) => (seat === 0 ? goal : undefined),
    }),
    /view.goal gives away seat 0's secret\. .* unless the rules have a `view`/,
  ],
  "shows the hands": [cards({ view: ({ hands }) => ({ hands }) }), /view.hands.0.0 gives away/],
  "shows who is odd": [showing(({ odd }) => ({ odd })), /view.odd gives away whether seat/],
  "lists who is odd": [showing(({ odd }) => ({ all: [odd] })), /view.all.* gives away whether/],
  "shows what most are told": [
    showing(({ occasions }) => ({ occasions })),
    /view.occasions.0 gives away most seats' secret.occasion/,
  ],
  "shows the number of the secret word": [
    bluff({ view: ({ topic }) => ({ topic }), secret: ({ topic }) => `word ${topic}` }),
    /view.topic gives away seat 0's secret/,
  ],
  "shows who the spy is": [
    bluff({
      view: ({ odd }) => ({ odd }),
      secret: ({ odd, topic }, seat) => (seat === odd ? { isSpy: true } : { topic }),
    }),
    /view.odd gives away whether seat/,
  ],
  "shows a choice before all are in": [
    { ...whispers, view: ({ phase, words }: { phase: string; words: [] }) => ({ phase, words }) },
    /view.words.0 gives away seat 0's secret.word/,
  ],
  "is Mutiny with its state for a view": [
    { ...mutiny, view: (state: object) => state },
    /view.hands.0.dice.0 gives away seat 0's secret.dice.0/,
  ],
  "tells of a card that is drawn": [
    cards({}, (card) => [{ kind: "drew", card }]),
    /events.drew.0.card gives away seat 0's secret.hand.2/,
  ],
  "tells the secret of whoever answers": [
    bluff({}, (state, seat) => [{ kind: "answered", about: occasionOf(state, seat) }]),
    /events.answered.0.about gives away seat 0's secret.occasion/,
  ],
  "puts a secret on show": [
    bluff({ works: { madeBy: () => undefined, onShow: ({ occasions }) => occasions } }),
    /onShow.0 gives away most seats'/,
  ],
  "has a clock that depends on a secret": [
    bluff({ phase: ({ phasesEnded, odd }) => ({ key: phasesEnded, seconds: 10 + odd }) }),
    /phase.seconds gives away whether seat/,
  ],
  "gives each seat every hand": [cards({ secret: ({ hands }) => hands }), /the same list/],
  "gives a seat its neighbour's hand": [
    cards({ secret: ({ hands }, seat) => ({ hand: hands[seat], next: hands[(seat + 1) % 4] }) }),
    /seat 3's secret.next.0 gives away seat 0's secret.hand.0/,
  ],
  "tells each seat who is odd": [
    bluff({ secret: (state, seat) => ({ occasion: occasionOf(state, seat), odd: state.odd }) }),
    /secret.odd gives away whether seat/,
  ],
  "waits first for the impostor alone": [bluff(oddAloneIn("answer")), /due gives away whether/],
  "waits later for the impostor alone": [bluff(oddAloneIn("accuse")), /due gives away whether/],
  "reveals sooner than it says": [lateLeak, /view.odd gives away whether seat/, untilReveal],
  "repeats in a secret what is public": [withPile, /with false for "pile"/],
  "says that nothing is secret": [bluff(), /never true/, { isSecret: (field) => field === "typo" }],
};

const SOUND: Record<string, [AnyGame, Secrecy?]> = {
  "has an unknowing impostor": [bluff()],
  "says when it reveals": [bluff(), untilReveal],
  "reveals after the first decision, and does not say otherwise": [lateLeak],
  "plays its cards face up": [cards()],
  "says that a field is public": [withPile, { isSecret: (field) => field !== "pile" }],
  "waits for the impostor once all know who it is": [{ ...lateLeak, ...oddAloneIn("accuse") }],
  "shows each seat all hands but its own": [
    cards({ secret: ({ hands }, seat) => ({ hands: hands.filter((_, at) => at !== seat) }) }),
  ],
  "gives a team one word and its hint": [
    bluff({ secret: ({ odd }, seat) => (seat % 2 ? { word: `w${odd}`, hint: odd } : undefined) }),
  ],
  "tells the word to all but a known guesser": [
    bluff({
      view: ({ odd }) => ({ guesser: odd }),
      secret: ({ odd, topic }, seat) => ({ word: seat === odd ? null : topic }),
    }),
  ],
  "tells a seat during the reveal what it was": [
    bluff({ secret: ({ phase, odd }, seat) => (phase === "reveal" ? seat === odd : undefined) }),
  ],
  "has whispers that stay in the secret once shown": [whispers],
};

describe("The check that a secret stays secret", () => {
  const checkOf = (game: AnyGame, secrecy?: Secrecy) =>
    conformanceOf(game, { en }, secrecy)["keeps its secrets"]!;

  for (const [fault, [game, complaint, secrecy]] of Object.entries(LEAKY)) {
    it(`fails a game that ${fault}`, () => assert.throws(checkOf(game, secrecy), complaint));
  }
  for (const [trait, [game, secrecy]] of Object.entries(SOUND)) {
    it(`passes a game that ${trait}`, () => checkOf(game, secrecy)());
  }
});
