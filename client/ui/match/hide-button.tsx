import "./hide-button.css";
import type { JSX } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import type { ExhibitView } from "../../../shared/match/schema.ts";
import { ExhibitDrawing, Exhibits, ExhibitWords } from "../../kit/parts/exhibit.tsx";
import { AskButton } from "../../parts/ask.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import { text } from "../../text.ts";
import { useVisit, VisitContext } from "../party/visit.ts";

interface Props {
  matchId: string;
  /** The latest first. */
  exhibits: readonly ExhibitView[];
}

/** For the host of a game in which people write or draw. It is never folded into the menu. */
export function HideButton({ matchId, exhibits }: Props): JSX.Element | null {
  const { party, host } = useContext(VisitContext) ?? {};
  // The list stands still while it is open, so that nothing moves under a finger.
  const [listed, setListed] = useState<readonly ExhibitView[]>();
  const { works } = text;
  const game = party?.games.find(({ id }) => id === party.sitting?.gameId);
  if (!host || !game?.hasWorks) return null;
  return (
    <>
      <button
        type="button"
        class="round"
        aria-label={works.hideSomething}
        title={works.hideSomething}
        onClick={() => setListed(exhibits)}
      >
        <Icon name="hide" />
      </button>
      {listed && (
        <Dialog title={works.hideSomething} onClose={() => setListed(undefined)}>
          <p class="hint">{listed.length > 0 ? works.hideHint : works.nothingYet}</p>
          <Exhibits.Provider value={listed}>
            <ul class="hideable">
              {listed.map((exhibit, at) => (
                <Line key={exhibit.key} matchId={matchId} exhibit={exhibit} at={at} />
              ))}
            </ul>
          </Exhibits.Provider>
        </Dialog>
      )}
    </>
  );
}

function Line(props: { matchId: string; exhibit: ExhibitView; at: number }): JSX.Element | null {
  const { matchId, exhibit, at } = props;
  const { party, host } = useVisit();
  const id = useId();
  const { key, words, drawing } = exhibit;
  const isHidden = party.sitting?.hiddenKeys.includes(key) ?? false;
  const [wasHidden] = useState(isHidden);
  // It is empty, or a mute or the filter has taken it.
  if (!words && !drawing && !wasHidden) return null;
  return (
    <li data-hidden={isHidden}>
      <div id={id}>
        {drawing ? <ExhibitDrawing at={at} label={text.works.drawing} /> : <ExhibitWords at={at} />}
      </div>
      <div role="group" aria-labelledby={id}>
        <AskButton ask={async () => host?.ask("hide", { matchId, key, on: !isHidden })}>
          {isHidden ? text.works.showAgain : text.works.hide}
        </AskButton>
      </div>
    </li>
  );
}
