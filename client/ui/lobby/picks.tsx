import type { JSX } from "preact";
import type { GameId } from "../../../shared/games/catalog.ts";
import type { GameSentences } from "../../../shared/text/sentences.ts";
import { text } from "../../text.ts";
import { Choice } from "../parts/settings.tsx";
import { useVisit } from "../party/visit.ts";

/** What the picked game lets each of this screen's players choose for themselves. */
export function Picks({ gameId }: { gameId: GameId }): JSX.Element | null {
  const { party, guestWith } = useVisit();
  const { pick }: GameSentences = text.games[gameId];
  if (!pick) return null;
  const choices = Object.entries(pick.choices).map(
    ([choice, { name, hint }]) => [choice, `${name}: ${hint}`] as const,
  );
  return (
    <div aria-live="polite">
      {party.members.map(({ id, name, pick: chosen }) => {
        const guest = guestWith(id);
        if (!guest || !chosen) return null;
        return (
          <Choice
            key={id}
            label={pick.label}
            hint={pick.confirm(name, pick.choices[chosen]?.name ?? chosen)}
            value={chosen}
            choices={choices}
            onChange={(choice) => guest.ask("choose", { choice })}
          />
        );
      })}
    </div>
  );
}
