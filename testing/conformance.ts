/** What every game must do, whatever it is about. It needs no test runner: a check throws or returns. */
import assert from "node:assert/strict";
import { hasBots, type AnyGame } from "../shared/kit/contract.ts";
import type { GameSentences } from "../shared/kit/sentences.ts";
import { readRing, RING_SIZE } from "../shared/wire/ring.ts";
import { faultIn } from "../shared/match/definition-faults.ts";
import { Replay } from "../shared/match/replay.ts";
import { sameEverywhere } from "./same-everywhere.ts";
import { assertSameData, assertViewsArrive } from "./crossing.ts";
import { checkSecrets, type Secrecy } from "./secrets/check.ts";
import { lackedInFigures, lackedInPlay, leavesOf } from "./sentences.ts";
import { trialsOf, type Trial } from "./trials.ts";

const ONLY_STATE =
  "Keep all that changes in the state, and take luck only from the `random` that the rules are handed.";

type Check = () => void;

export type SentencesByLanguage = { en: GameSentences } & Record<string, GameSentences>;

/** The checks that apply to this game, by name. They share a few seeded matches, played at first need. */
export function conformanceOf<Game extends AnyGame>(
  game: Game,
  sentences: SentencesByLanguage,
  { isSecret }: Secrecy<ReturnType<Game["view"]>> = {},
): Record<string, Check> {
  let played: Trial[] | undefined;
  const trials = (): Trial[] => (played ??= trialsOf(game));
  const inEachTrial =
    (check: (game: AnyGame, trial: Trial) => void): Check =>
    () =>
      trials().forEach((trial) => check(game, trial));
  return {
    "can be loaded": () => checkDefinition(game),
    "gives the same match for the same seed and log": inEachTrial(checkReplay),
    ...(game.kind === "turn" && { "changes nothing when it refuses": inEachTrial(checkRefusals) }),
    ...(hasBots(game) && { "is finished by its bots": inEachTrial(checkBots) }),
    "gets its views and events across the wire": inEachTrial(checkWire),
    ...(game.kind === "turn" &&
      game.secret && { "keeps its secrets": () => checkSecrets(game, { isSecret }) }),
    "has every sentence": () => checkSentences(game, sentences, trials()),
  };
}

function checkDefinition(game: AnyGame): void {
  const fault = faultIn(game);
  assert.ok(fault === undefined, `A server would not load it: ${fault}.`);
}

function checkReplay(game: AnyGame, { name, deal, log, moments, result }: Trial): void {
  const stored = JSON.parse(JSON.stringify({ ...deal, log })) as typeof deal & Pick<Trial, "log">;
  const replay = sameEverywhere(() => new Replay(game, stored));
  for (const { position, view, events } of moments) {
    const seen = replay.match.events.count;
    const again = sameEverywhere(() => (replay.seek(position), replay.match.view));
    const { slots, count } = replay.match.events;
    assert.deepEqual(
      { view: structuredClone(again), events: readRing(slots, count, seen) },
      { view, events: events.slice(-RING_SIZE).map((event) => game.events.pack(event)) },
      `${name}, the replay differs at ${position}. ${ONLY_STATE}`,
    );
  }
  replay.seek(replay.length);
  assert.deepEqual(
    replay.match.result,
    result,
    `${name}, the replay has another result. ${ONLY_STATE}`,
  );
}

function checkRefusals(_game: AnyGame, { name, refusals }: Trial): void {
  for (const { refusal, action, hasChanged } of refusals) {
    const what = `${JSON.stringify(action)} as ${refusal.code}`;
    assert.ok(
      !hasChanged,
      `${name}, refusing ${what} changed the state or drew on its luck. Refuse first, and change things after.`,
    );
  }
}

function checkBots(_game: AnyGame, { name, players, deal, refusals, result }: Trial): void {
  for (const { refusal, action, isBots } of refusals) {
    const what = `${JSON.stringify(action)} as ${refusal.code}`;
    assert.ok(
      !isBots,
      `${name}, a bot or the timer was refused ${what}. Have botAction and safeAction give only moves that the rules take.`,
    );
  }
  if (players !== "bots") return;
  assert.ok(
    result,
    `${name}, the match did not end. Until \`result\` gives one, somebody must be due or a phase must run, and the bots must get somewhere.`,
  );
  const ranked = result.entrants ?? deal.seats;
  assert.equal(
    result.places.length,
    ranked.length,
    `${name}, not everybody has a place. The result needs one for each seat.`,
  );
}

function checkWire(game: AnyGame, { moments }: Trial): void {
  const views = moments.map(({ view }) => view);
  assertViewsArrive(game, views);
  for (const event of moments.flatMap(({ events }) => events)) {
    assertSameData(game.events.unpack(game.events.pack(event)), event, event.kind);
  }
}

function checkSentences(game: AnyGame, sentences: SentencesByLanguage, trials: Trial[]): void {
  const refusals = trials.flatMap((trial) => trial.refusals.map(({ refusal }) => refusal));
  const english = leavesOf(sentences.en);
  for (const [language, words] of Object.entries(sentences)) {
    const own = leavesOf(words);
    const lacked = [
      ...english.filter((leaf) => !own.includes(leaf)),
      ...lackedInPlay(game, words, refusals),
      ...(language === "en" ? lackedInFigures(game, words) : []),
    ];
    assert.ok(
      lacked.length === 0,
      `${language} lacks ${lacked.join(", ")}. Add that to its sentences.`,
    );
    const spare = own.filter((leaf) => !english.includes(leaf));
    assert.ok(
      spare.length === 0,
      `Only ${language} has ${spare.join(", ")}. Add that in English too, or take it out.`,
    );
  }
}
