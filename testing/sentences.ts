/** What a game must have words for. */
import type { AnyGame } from "../shared/kit/contract.ts";
import { Random, seedFromText } from "../shared/kit/random.ts";
import type { GameSentences } from "../shared/kit/sentences.ts";
import type { Refusal } from "../shared/refusal.ts";
import { en as host } from "../shared/text/en/index.ts";

/** Every leaf's path and type. An array is indexed, except for the paragraphs of `howToPlay`. */
export function leavesOf(value: unknown, path = ""): string[] {
  if (typeof value !== "object" || value === null || path.endsWith(".howToPlay")) {
    return [`${path}: ${typeof value}`];
  }
  return Object.entries(value)
    .flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`))
    .toSorted();
}

/** The paths of the sentences that the lobby and a match would look for in vain. */
export function lackedInPlay(game: AnyGame, words: GameSentences, refusals: Refusal[]): string[] {
  const options: GameSentences["options"] = { ...host.gameOptions, ...words.options };
  const wanted: Record<string, unknown> = {
    title: words.title,
    blurb: words.blurb,
    howToPlay: words.howToPlay?.[0],
  };
  for (const [key, range] of Object.entries(game.optionRanges)) {
    wanted[`options.${key}`] = options[key]?.label;
    // A choice such as 3:2 is shown as it is, in any language.
    const choices = range.kind === "choice" ? range.choices.filter((it) => /[a-z]/.test(it)) : [];
    for (const choice of choices) {
      wanted[`options.${key}.choices.${choice}`] = options[key]?.choices?.[choice];
    }
  }
  for (const choice of game.pick?.choices ?? []) {
    wanted[`pick.choices.${choice}`] = words.pick?.choices[choice]?.name;
  }
  for (const refusal of [...refusals, ...pickRefusals(game)]) {
    if (refusal.code in host.refusals) continue;
    wanted[`refusals.${refusal.code}`] = words.refusals?.[refusal.code]?.(refusal as never);
  }
  return Object.keys(wanted).filter((path) => !wanted[path]);
}

/** Likewise for `game-night simulate`. */
export function lackedInFigures(game: AnyGame, words: GameSentences): string[] {
  const { simulation, box } = game;
  if (!simulation) return [];
  const { figures } = simulation.run({
    players: simulation.players?.min ?? box.minPlayers,
    count: 1,
    options: game.resolveOptions({ ...simulation.defaults }),
    random: new Random(seedFromText("figures")),
    botRandom: new Random(seedFromText("bots")),
    onProgress: () => undefined,
  });
  const rows = Object.entries(figures).flatMap(([name, value]) =>
    typeof value === "number"
      ? []
      : value.map((it) => (typeof it === "number" ? { [name]: it } : it)),
  );
  const cells = [figures, ...rows].flatMap((row) => Object.entries(row));
  const names = cells.filter(([, value]) => typeof value === "number").map(([name]) => name);
  const lacked = names.filter((name) => !words.figures?.[name]).map((name) => `figures.${name}`);
  return words.histogram ? lacked : [...lacked, "histogram"];
}

/** Those met by a full table at which everybody wants the same. */
function pickRefusals({ pick, box }: AnyGame): Refusal[] {
  return (pick?.choices ?? []).flatMap((choice) => {
    const taken = Array.from({ length: box.maxPlayers - 1 }, () => choice);
    return pick?.refuse(taken, choice)?.refusal ?? [];
  });
}
