/** A folder with a `game.json` is a game, and the folder's name is its id. One inside it is a mode. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as z from "zod/mini";
import { KIT_VERSION } from "../../shared/match/added-games.ts";
import { CLASSIC } from "../../shared/match/modes.ts";
import { isTableTop } from "../../shared/party/table-top-ids.ts";

export const MANIFEST_FILE = "game.json";
/** Where `game-night build` writes, in the folder of a game's sources, and the files inside that. */
export const BUILT_FOLDER = "dist";
export const ASSETS = "assets";

const FOR_NODE = ["rules", "awards", "terminal"] as const;
const FOR_PAGES = ["screen", "picture", "remarks", "demo"] as const;

/** Every kit's build has this much, whatever else a newer one adds. */
const STAMP = { id: z.string(), kit: z.int() };
const StampShape = z.object({ built: z.object(STAMP) });
const Names = z.array(z.string());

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
  /** Written by `game-night build`. */
  built: z.optional(
    z.object({
      ...STAMP,
      files: Names,
      needs: z.record(z.string(), z.object({ libraries: Names, styles: Names })),
    }),
  ),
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
  readonly id: string;
  readonly fault: string;

  constructor(id: string, fault: string, path?: string) {
    super(`The game ${JSON.stringify(id)}${path ? ` in ${path}` : ""} cannot be loaded: ${fault}.`);
    this.id = id;
    this.fault = fault;
  }
}

export function findGames(folder: string): GameFolder[] {
  return inLobbyOrder(gamePathsIn(folder).map(readGameFolder));
}

export function gamePathsIn(folder: string): string[] {
  return readdirSync(folder)
    .toSorted()
    .map((name) => join(folder, name))
    .filter((path) => existsSync(join(path, MANIFEST_FILE)));
}

export function inLobbyOrder(games: readonly GameFolder[]): GameFolder[] {
  const place = ({ manifest }: GameFolder): number => manifest.order ?? Number.MAX_SAFE_INTEGER;
  return games.toSorted((one, other) => place(one) - place(other));
}

export function readGameFolder(path: string): GameFolder {
  const game = readOne(basename(path), path);
  const modes = gamePathsIn(path)
    .filter((it) => basename(it) !== BUILT_FOLDER)
    .map((it) => readOne(`${game.id}/${basename(it)}`, it));
  return { ...game, modes: inLobbyOrder(modes) };
}

export function withModes(games: readonly GameFolder[]): GameFolder[] {
  return games.flatMap((game) => [game, ...game.modes]);
}

/** English stands in for a language that the game lacks. */
export function textIn({ text }: Pick<Manifest, "text">, language: string): string {
  return text[language] ?? text.en;
}

/** The same manifest, with another path for each of its files. */
export function withFiles(
  manifest: Manifest,
  change: (file: string, isForNode: boolean) => string,
): Manifest {
  const changed = { ...manifest, text: { ...manifest.text } };
  for (const [language, file] of Object.entries(manifest.text)) {
    changed.text[language] = change(file, true);
  }
  for (const part of [...FOR_NODE, ...FOR_PAGES]) {
    const file = manifest[part];
    if (file !== undefined)
      changed[part] = change(
        file,
        FOR_NODE.some((it) => it === part),
      );
  }
  return changed;
}

export function isGameName(name: string): boolean {
  return /^[a-z][a-z\d-]{0,63}$/.test(name) && !isTableTop(name);
}

/** A built game names its own id, since its folder may be called anything. */
function readOne(folderId: string, path: string): GameFolder {
  const written = readJson(folderId, join(path, MANIFEST_FILE));
  const { id = folderId, kit = KIT_VERSION } = StampShape.safeParse(written).data?.built ?? {};
  if (kit > KIT_VERSION) {
    const versions = `kit ${kit}, and this Game Night has kit ${KIT_VERSION}`;
    throw new FaultyGame(id, `it was made for the newer ${versions}. Upgrade Game Night`);
  }
  const names = id.split("/");
  if (names.length !== folderId.split("/").length || !names.every(isGameName)) {
    throw new FaultyGame(id, "its folder needs a name like last-biscuit, and not like table-1");
  }
  if (names[1] === CLASSIC) throw new FaultyGame(id, `${CLASSIC} is the game itself`);

  const { data, error } = ManifestShape.safeParse(written);
  if (data) return { id, path, manifest: data, modes: [] };
  const [issue] = error.issues;
  const fault =
    issue?.code === "unrecognized_keys"
      ? `has no use for ${issue.keys.join(", ")}. It takes text, ${[...FOR_NODE, ...FOR_PAGES].join(", ")}`
      : `needs a proper ${issue?.path.join(".") || "object"}`;
  throw new FaultyGame(id, `its ${MANIFEST_FILE} ${fault}`);
}

function readJson(id: string, file: string): unknown {
  if (!existsSync(file)) throw new FaultyGame(id, `it has no ${MANIFEST_FILE}`);
  try {
    // Unlike `toString`, this drops the mark that Notepad may put first.
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch {
    throw new FaultyGame(id, `its ${MANIFEST_FILE} is not JSON`);
  }
}

export function requireFile({ id, path }: GameFolder, file: string): string {
  if (existsSync(join(path, file))) return join(path, file);
  throw new FaultyGame(id, `its ${MANIFEST_FILE} names ${file}, which is not there`);
}
