import "./presenter.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { onStage, type Staged } from "../match/on-stage.ts";
import type { Said } from "./cue.ts";
import { Moth } from "./moth.tsx";
import { cuesOfPodium } from "./result.ts";
import { repertoire } from "./words.ts";

/** One line under a result's heading, for a party with no TV. */
export function LastWord(): JSX.Element | null {
  const staged = onStage.value;
  const said = useMemo(() => staged && lineOn(staged), [staged]);
  return said ? (
    <div class="last-word">
      <Moth mood={said.mood} />
      <p class="quip">{said.text}</p>
    </div>
  ) : null;
}

function lineOn(staged: Staged): Said | undefined {
  for (const cue of cuesOfPodium(staged)) {
    const said = repertoire.take(cue, Date.now());
    if (said) return said;
  }
  return undefined;
}
