import { common, FullStandings, type SheetProps } from "#kit/screen";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isOdd } from "../rules/odd-times.ts";
import type { ScoresAction } from "../rules/rules.ts";
import type { ScoreSheet } from "../rules/schema.ts";
import { words } from "./words.ts";
import { Closing } from "./closing.tsx";
import { competitorsOf, type Act } from "./competitors.ts";
import { EntryHeading, Registration } from "./entries.tsx";
import Picture from "../picture.tsx";
import { TimeField } from "./time-field.tsx";

export function Sheet({ view, act }: SheetProps<ScoreSheet, ScoresAction>): JSX.Element {
  const competitors = competitorsOf(view);
  return (
    <>
      <section class="card score-card">
        <header>
          <Picture />
          <h2>{common.standings.standings}</h2>
        </header>
        {competitors.length > 0 ? (
          <FullStandings fileName={words.fileName} competitors={competitors} />
        ) : (
          <p class="hint">{words.nobodyYet}</p>
        )}
      </section>
      {act && <Registration act={act} />}
      {act && competitors.length > 0 && <Times sheet={view} act={act} />}
    </>
  );
}

function Times({ sheet, act }: { sheet: ScoreSheet; act: Act }): JSX.Element {
  const competitors = competitorsOf(sheet);
  const [unsaved, setUnsaved] = useState<readonly string[]>([]);
  function noteUnsaved(label: string): () => void {
    setUnsaved((labels) => [...labels, label]);
    return () => setUnsaved((labels) => labels.filter((other) => other !== label));
  }

  // The wish outlasts a save that is on its way, but not a return to editing.
  const [wantsToClose, setWantsToClose] = useState(false);
  const cancel = (): void => setWantsToClose(false);
  useLayoutEffect(cancel, [competitors.map(({ name }) => name).join()]);

  return (
    <section class="card" onInput={cancel}>
      <h2>{words.times}</h2>
      <p class="hint">{words.timesHint}</p>
      {competitors.map((entered, competitor) => (
        <div key={entered.name} class="times">
          <EntryHeading competitor={entered} act={act} />
          {entered.times.map((saved, round) => (
            <TimeField
              key={round}
              name={entered.name}
              round={round + 1}
              ms={saved}
              isOdd={(ms) => isOdd(competitors, { competitor, round, ms })}
              onUnsaved={noteUnsaved}
              act={act}
            />
          ))}
        </div>
      ))}
      <button
        type="button"
        class="main"
        onClick={({ currentTarget }) => {
          // Safari may leave the focus in the last field, which is saved only when it is left.
          currentTarget.focus();
          setWantsToClose(true);
        }}
      >
        {words.close}
      </button>
      {wantsToClose && <Closing sheet={sheet} unsaved={unsaved} act={act} onCancel={cancel} />}
    </section>
  );
}
