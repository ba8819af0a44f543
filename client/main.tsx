import "@fontsource-variable/fredoka/index.css";
import "./styles/font/font.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { isRefused } from "../shared/refusal.ts";
import { connection } from "../shared/text/en/connection.ts";
import { restoreDrafts } from "./net/reload.ts";
import { isPassing, keepTrying } from "./net/retry.ts";
import { loadCode, requireFirstStyles } from "./net/scripts.ts";
import { loadText } from "./text.ts";
import { App } from "./ui/app.tsx";
import { guardAgainstDoubleTaps } from "./ui/parts/double-tap.ts";
import { FaultBoundary } from "./ui/parts/fault-boundary.tsx";
import { leaveKeysToInputMethods } from "./ui/parts/input-method.ts";
import { outliveTranslation } from "./ui/parts/translation.ts";
import { markTypedWords } from "./ui/parts/typed-words.ts";
import { keepWordsWhole } from "./ui/parts/whole-words.ts";

guardAgainstDoubleTaps();
leaveKeysToInputMethods();
keepWordsWhole();
markTypedWords();
restoreDrafts();

keepTrying(
  () => loadCode(() => loadText().then(requireFirstStyles)),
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
