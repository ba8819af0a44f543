import "@fontsource-variable/fredoka/index.css";
import "./styles/font/font.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/parts.css";
import "./styles/overlays.css";
import "./styles/motion.css";
import "./styles/controls.css";
import { render } from "preact";
import games from "virtual:games";
import { ADDED_GAMES } from "../shared/match/added-games.ts";
import { isRefused } from "../shared/refusal.ts";
import { connection } from "../shared/text/en/connection.ts";
import { bundledGames, fillCatalog } from "./catalog.ts";
import { restoreDrafts } from "./net/reload.ts";
import { isPassing, keepTrying } from "./net/retry.ts";
import { loadCode, requireFirstStyles } from "./net/scripts.ts";
import { language, loadText } from "./text.ts";
import { App } from "./ui/app.tsx";
import { guardAgainstDoubleTaps } from "./parts/double-tap.ts";
import { FaultBoundary } from "./parts/fault-boundary.tsx";
import { leaveKeysToInputMethods } from "./parts/input-method.ts";
import { outliveTranslation } from "./parts/translation.ts";
import { markTypedWords } from "./parts/typed-words.ts";
import { keepWordsWhole } from "./parts/whole-words.ts";

guardAgainstDoubleTaps();
leaveKeysToInputMethods();
keepWordsWhole();
markTypedWords();
restoreDrafts();

async function loadCatalog(): Promise<void> {
  const listed = document.getElementById(ADDED_GAMES)?.textContent;
  const lists = await Promise.all([
    bundledGames(games, language),
    listed ? import("./added/games.tsx").then((it) => it.addedGames(listed, language)) : [],
  ]);
  fillCatalog(lists.flat());
}

keepTrying(
  () => loadCode(() => Promise.all([loadText(), loadCatalog()]).then(requireFirstStyles)),
  (outcome) => {
    if (isRefused(outcome)) {
      // With no language loaded, these are all the words that there are.
      const words = isPassing(outcome.refusal) ? connection.reconnecting : connection.pageFault;
      render(
        <main class="notice" lang="en">
          <p role="alert">{words}</p>
        </main>,
        document.body,
      );
      return;
    }
    render(
      <FaultBoundary>
        <App />
      </FaultBoundary>,
      document.body,
    );
    outliveTranslation();
  },
);
