import type { JSX } from "preact";
import { EVENING_MINUTES } from "../../../shared/limits.ts";
import { AskButton } from "../../parts/ask.tsx";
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
