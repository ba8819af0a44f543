import { loadRules, loadSentences, loadTerminal } from "../../server/games/load.ts";
import { parseOptions } from "../../shared/kit/options.ts";
import { makeSeed, Random, seedFromText } from "../../shared/kit/random.ts";
import { LANGUAGES, type Language } from "../../shared/text/languages.ts";
import { en } from "../../shared/text/terminal/en.ts";
import { sv } from "../../shared/text/terminal/sv.ts";
import { gather, readGame, readMode } from "../games.ts";
import { accepted, readLanguage } from "../usage.ts";
import { Console, EndOfInput } from "./console.ts";

export interface PlayFlags {
  seed?: string;
  option?: string[];
  lang?: string;
}

const TERMINAL_WORDS = { en, sv } satisfies Record<Language, typeof en>;

export async function play(gameId: string, flags: PlayFlags): Promise<void> {
  const games = gather({});
  const { folder: named, pairs } = readMode(readGame(gameId, games), flags.option);
  const folder = games.folders.find(({ id }) => id === named.manifest.inTerminal) ?? named;
  const language = readLanguage(flags.lang);
  const [game, rules, words, host] = await Promise.all([
    loadTerminal(folder),
    loadRules(folder),
    loadSentences(folder, language),
    LANGUAGES[language].load(),
  ]);
  const { needsBrowser, allowed } = TERMINAL_WORDS[language];
  if (!game) return console.log(needsBrowser(words.title));

  const chosen = accepted(parseOptions(rules.optionRanges, pairs));
  const io = new Console({ ...host, allowed }, words, game.prompts[language] ?? game.prompts.en);
  try {
    await game.play(io, chosen, new Random(seedFromText(flags.seed ?? makeSeed())));
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  } finally {
    io.close();
  }
}
