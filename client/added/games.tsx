/** The games that the host has added. A server that has none never has this file fetched. */
import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import type { Awards } from "../../shared/kit/awards.ts";
import type { Remarks } from "../../shared/kit/remarks.ts";
import type { Cover, GameSentences } from "../../shared/kit/sentences.ts";
import type { ListedGame, ListedModule } from "../../shared/match/added-games.ts";
import type { GameSource } from "../catalog.ts";
import type { GameScreen } from "../kit/contract.ts";
import { useLoaded } from "../parts/hooks.ts";
import { doWithout, guardAwards, guardRemarks, guardScreen, guardWords } from "./guards.ts";
import { importModule } from "./modules.ts";

export function addedGames(json: string, language: string): GameSource[] {
  return (JSON.parse(json) as ListedGame[]).map(({ id, covers, text, parts }) => ({
    id,
    cover: (covers[language] ?? covers.en) as Cover,
    Picture: parts.picture && pictureIn(parts.picture),
    loadSentences: () =>
      importModule<GameSentences>((text[language] ?? text.en) as ListedModule).then((it) => ({
        default: guardWords(it.default),
      })),
    loadScreen: async () => ({
      default: guardScreen((await importModule<GameScreen>(parts.screen)).default),
    }),
    loadRules: () => importModule(parts.rules),
    loadDemo: () => loadIfAny(parts.demo),
    loadAwards: () => loadIfAny<Awards>(parts.awards).then(guardAwards).catch(doWithout),
    loadRemarks: () => loadIfAny<Remarks>(parts.remarks).then(guardRemarks).catch(doWithout),
  }));
}

async function loadIfAny<Part>(listed: ListedModule | undefined): Promise<Part | undefined> {
  return listed && (await importModule<Part>(listed)).default;
}

/** It is on the home page and in every lobby, so one that is slow or broken leaves only a blank. */
function pictureIn(listed: ListedModule): () => JSX.Element {
  const load = (): Promise<(() => JSX.Element) | void> =>
    loadIfAny<() => JSX.Element>(listed).catch(reportError);
  return function Picture() {
    const Drawn = useLoaded(load, []);
    const [fault] = useErrorBoundary((error) => reportError(error)) as unknown[];
    return Drawn && !fault ? <Drawn /> : <svg viewBox="0 0 320 180" aria-hidden="true" />;
  };
}
