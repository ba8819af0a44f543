/** A folder with a `game.json` is a game, and the folder's name is its id. One inside it is a mode. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as z from "zod/mini";
import { CLASSIC } from "../../shared/match/modes.ts";
import { isTableTop } from "../../shared/party/table-top-ids.ts";

export const MANIFEST_FILE = "game.json";

/** Each path is from the game's folder, of a module whose default export is that part. */
const ManifestShape = z.strictObject({
  /** Its place in the lobby, the lowest first. Those without one follow, by id. */
  order: z.optional(z.number()),
  rules: z.string(),
  screen: z.string(),
  /** By language. */
  text: z.catchall(z.object({ en: z.string() }), z.string()),
  picture: z.optional(z.string()),
  awards: z.optional(z.string()),
  remarks: z.optional(z.string()),
  demo: z.optional(z.string()),
  terminal: z.optional(z.string()),
  /** The id of another game, which `game-night play` runs in its place. */
  inTerminal: z.optional(z.string()),
});

export type Manifest = z.infer<typeof ManifestShape>;

export interface GameFolder {
  /** A mode's is its game's and its own, such as `chess/blitz`. */
  id: string;
  path: string;
  manifest: Manifest;
  modes: GameFolder[];
}

export class FaultyGame extends Error {
  constructor(id: string, fault: string) {
    super(`The game ${JSON.stringify(id)} cannot be loaded: ${fault}.`);
  }
}

/** In the lobby's order. */
export function findGames(folder: string): GameFolder[] {
  return findIn(folder, "").map((game) => ({ ...game, modes: findIn(game.path, `${game.id}/`) }));
}

export function withModes(games: readonly GameFolder[]): GameFolder[] {
  return games.flatMap((game) => [game, ...game.modes]);
}

function findIn(folder: string, prefix: string): GameFolder[] {
  const place = ({ manifest }: GameFolder): number => manifest.order ?? Number.MAX_SAFE_INTEGER;
  return readdirSync(folder)
    .toSorted()
    .map((name) => ({ id: prefix + name, path: join(folder, name) }))
    .filter(({ path }) => existsSync(join(path, MANIFEST_FILE)))
    .map(({ id, path }) => ({ id, path, manifest: readManifest(id, path), modes: [] }))
    .toSorted((one, other) => place(one) - place(other));
}

/** English stands in for a language that the game lacks. */
export function textIn({ text }: Pick<Manifest, "text">, language: string): string {
  return text[language] ?? text.en;
}

function readManifest(id: string, path: string): Manifest {
  if (!/^[a-z][a-z\d-]{0,63}$/.test(basename(path)) || isTableTop(id)) {
    throw new FaultyGame(id, "its folder needs a name like last-biscuit, and not like table-1");
  }
  if (id.endsWith(`/${CLASSIC}`)) throw new FaultyGame(id, `${CLASSIC} is the game itself`);
  let written: unknown;
  try {
    written = JSON.parse(readFileSync(join(path, MANIFEST_FILE), "utf8"));
  } catch {
    throw new FaultyGame(id, `its ${MANIFEST_FILE} is not JSON`);
  }
  const { data, error } = ManifestShape.safeParse(written);
  if (data) return data;
  const [issue] = error.issues;
  const fault =
    issue?.code === "unrecognized_keys"
      ? `has no use for ${issue.keys.join(", ")}`
      : `needs a proper ${issue?.path.join(".") || "object"}`;
  throw new FaultyGame(id, `its ${MANIFEST_FILE} ${fault}`);
}

export function requireFile({ id, path }: GameFolder, file: string): string {
  if (existsSync(join(path, file))) return join(path, file);
  throw new FaultyGame(id, `its ${MANIFEST_FILE} names ${file}, which is not there`);
}
