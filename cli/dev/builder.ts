import { readFileSync, rmSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import type { InlineConfig, Plugin } from "vite";
import { listForPage } from "../../server/games/listing.ts";
import { loadRules, loadSentences } from "../../server/games/load.ts";
import { FaultyGame, readGameFolder, withModes } from "../../server/games/manifests.ts";
import type { GameFolder } from "../../server/games/manifests.ts";
import type { AnyGame } from "../../shared/kit/contract.ts";
import type { PageListing } from "../../shared/match/added-games.ts";
import { configFor, type findVite } from "../build/bundle.ts";
import { gather } from "../games.ts";

type Vite = Awaited<ReturnType<typeof findVite>>;

export interface Build {
  id: string;
  rules: AnyGame;
  listing: PageListing;
  lessons: string[];
}

/** Builds a game as `game-night build` does, but legibly, and each time into a new folder: Node forgets no module. */
export class Builder {
  readonly folder: string;
  /** By the name of a built file, which holds its hash. Their sources are absolute paths. */
  readonly maps = new Map<string, SourceMap>();
  private readonly vite: Vite;
  private readonly scratch: string;
  private readonly read = new Set<string>();
  private readonly takenIds = gather({ games: "" }).folders.map(({ id }) => id);
  private count = 0;

  constructor(vite: Vite, folder: string, scratch: string) {
    this.vite = vite;
    this.folder = folder;
    this.scratch = scratch;
  }

  /** All that its builds have read, in its folder or not, but for libraries. */
  get sources(): string[] {
    return [...this.read];
  }

  async build(): Promise<Build> {
    rmSync(this.outDir, { recursive: true, force: true });
    this.count++;
    const game = readGameFolder(this.folder);
    if (this.takenIds.includes(game.id)) {
      throw new FaultyGame(game.id, "its id belongs to a built-in game. Rename its folder");
    }
    const output = {
      sourcemapPathTransform: (source: string, map: string) => resolve(dirname(map), source),
    };
    const legibly: InlineConfig = {
      // The minifier would find the same faults, but only once the files have been joined.
      css: { transformer: "lightningcss" },
      plugins: [this.takeNotes()],
      build: { sourcemap: true, minify: false, cssMinify: true, rolldownOptions: { output } },
    };
    await this.vite.build(this.vite.mergeConfig(configFor(game, this.outDir), legibly));
    const built = readGameFolder(this.outDir);
    const rules = await loadRules(built);
    return {
      id: game.id,
      rules,
      listing: await listForPage(built),
      lessons: await lessonsOf(built),
    };
  }

  private get outDir(): string {
    return join(this.scratch, `build-${this.count}`);
  }

  private takeNotes(): Plugin {
    return {
      name: "take-notes",
      load: (id) => {
        if (isAbsolute(id) && !id.includes("node_modules")) this.read.add(join(id));
      },
      writeBundle: ({ dir = "" }, bundle) => {
        for (const name of Object.keys(bundle).filter((it) => it.endsWith(".mjs.map"))) {
          const payload = JSON.parse(readFileSync(join(dir, name), "utf8")) as SourceMapPayload;
          this.maps.set(basename(name, ".map"), new SourceMap(payload));
        }
      },
    };
  }
}

async function lessonsOf(game: GameFolder): Promise<string[]> {
  const all = withModes([game]).flatMap((it) =>
    Object.keys(it.manifest.text).map((language) => loadSentences(it, language)),
  );
  return (await Promise.all(all)).map(({ howToPlay }) => howToPlay.join(" "));
}
