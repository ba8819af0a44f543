import type { JSX } from "preact";
import { EVENING_MINUTES } from "../../../shared/limits.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { loadCode } from "../../net/scripts.ts";
import { Alert, AskButton } from "../../parts/ask.tsx";
import { useLoaded } from "../../parts/hooks.ts";
import { language, text } from "../../text.ts";
import { useVisit } from "../party/visit.ts";

export function EveningOffer(): JSX.Element | null {
  const { party, host } = useVisit();
  const { evening } = text.lobby;
  const isBusy =
    party.sitting?.status === "playing" || ["on", "paused"].includes(party.evening.status);
  if (!host || isBusy) return null;
  return (
    <section class="card">
      <h2>{evening.offer}</h2>
      <p class="hint">{evening.hint}</p>
      <div class="row even">
        {EVENING_MINUTES.map((minutes) => (
          <AskButton key={minutes} ask={() => host.ask("start-evening", { minutes, language })}>
            {text.lobby.minutes(minutes)}
          </AskButton>
        ))}
      </div>
    </section>
  );
}

/** It is fetched once an evening has started. */
export function EveningSoFar(): JSX.Element | null {
  const code = useLoaded(() => loadCode(() => import("../evening/card.tsx")), []);
  if (!code) return null;
  return isRefused(code) ? <Alert refusal={code.refusal} /> : <code.EveningCard />;
}
