import type { JSX } from "preact";
import type { GameSentences } from "../../../shared/kit/sentences.ts";
import { GameWords } from "../../parts/ask.tsx";
import { Choice } from "../../parts/settings.tsx";
import { useVisit } from "../party/visit.ts";

/** What the picked game lets each of this screen's players choose for themselves. */
export function Picks({ words }: { words: GameSentences }): JSX.Element | null {
  const { party, localWith } = useVisit();
  const { pick } = words;
  if (!pick) return null;
  const choices = Object.entries(pick.choices).map(
    ([choice, { name, hint }]) => [choice, `${name}: ${hint}`] as const,
  );
  return (
    <GameWords.Provider value={words}>
      <div aria-live="polite">
        {party.members.map(({ id, name, pick: chosen }) => {
          const local = localWith(id);
          if (!local || !chosen) return null;
          return (
            <Choice
              key={id}
              label={pick.label}
              hint={pick.confirm(name, pick.choices[chosen]?.name ?? chosen)}
              value={chosen}
              choices={choices}
              onChange={(choice) => local.ask("choose", { choice })}
            />
          );
        })}
      </div>
    </GameWords.Provider>
  );
}
