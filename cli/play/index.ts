import { gameById, type GameId } from "../../shared/games/catalog.ts";
import { parseOptions, type Options } from "../../shared/games/options.ts";
import { makeSeed, Random, seedFromText } from "../../shared/match/random.ts";
import { LANGUAGES, type Language } from "../../shared/text/languages.ts";
import { en } from "../../shared/text/terminal/en.ts";
import { sv } from "../../shared/text/terminal/sv.ts";
import { accepted, readGameId, readLanguage } from "../usage.ts";
import { playBlackjack } from "./blackjack.ts";
import { Console, EndOfInput } from "./console.ts";
import { keepScore } from "./mower.ts";
import { playSpaceRace } from "./space-race.ts";

export interface PlayFlags {
  seed?: string;
  option?: string[];
  lang?: string;
}

interface TerminalGame {
  /** Whose options it takes. */
  rules: GameId;
  play(io: Console, chosen: Options, random: Random): Promise<void>;
}

/** The others need a browser. */
const TERMINAL_GAMES: Partial<Record<GameId, TerminalGame>> = {
  "space-race": { rules: "space-race", play: playSpaceRace },
  blackjack: { rules: "blackjack", play: playBlackjack },
  mower: { rules: "mower-scores", play: keepScore },
  "mower-scores": { rules: "mower-scores", play: keepScore },
};

const TERMINAL_WORDS = { en, sv } satisfies Record<Language, typeof en>;

export async function play(typedGame: string, flags: PlayFlags): Promise<void> {
  const gameId = readGameId(typedGame);
  const language = readLanguage(flags.lang);
  const [text, words] = [await LANGUAGES[language].load(), TERMINAL_WORDS[language]];
  const game = TERMINAL_GAMES[gameId];
  if (!game) return console.log(words.needsBrowser(text.games[gameId].title));

  const chosen = accepted(parseOptions(gameById(game.rules).optionRanges, flags.option ?? []));
  const io = new Console(text, words);
  try {
    await game.play(io, chosen, new Random(seedFromText(flags.seed ?? makeSeed())));
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  } finally {
    io.close();
  }
}
