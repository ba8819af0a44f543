import "./presenter.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { after } from "../../stoppable.ts";
import { onStage, type Staged } from "../match/on-stage.ts";
import { useVisit } from "../party/visit.ts";
import { cueOfNews, keyOfNews, NEWS_SECONDS } from "./club-cue.ts";
import type { Said } from "./cue.ts";
import { Moth } from "./moth.tsx";
import { cuesOfPodium } from "./result.ts";
import { lines, repertoire } from "./words.ts";

/** One line under a result's heading, for a party with no TV. A club's news takes its place. */
export function LastWord(): JSX.Element | null {
  const staged = onStage.value;
  const first = useMemo(() => staged && lineOn(staged), [staged]);
  const said = useClubNews(staged) ?? first;
  return said ? (
    <div class="last-word">
      <Moth mood={said.mood} />
      <p class="quip">{said.text}</p>
    </div>
  ) : null;
}

function useClubNews(staged: Staged | undefined): Said | undefined {
  const { party } = useVisit();
  const cue = cueOfNews(party, staged?.playback.shown.value.status, lines);
  const [said, setSaid] = useState<Said>();
  useEffect(() => {
    setSaid(undefined);
    if (!cue) return undefined;
    return after(NEWS_SECONDS * 1000, () => setSaid(repertoire.take(cue, Date.now())));
  }, [keyOfNews(party, cue)]);
  return said;
}

function lineOn(staged: Staged): Said | undefined {
  for (const cue of cuesOfPodium(staged)) {
    const said = repertoire.take(cue, Date.now());
    if (said) return said;
  }
  return undefined;
}
