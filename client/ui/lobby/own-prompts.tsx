import type { JSX } from "preact";
import type { GameSentences } from "../../../shared/kit/sentences.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { loadCode } from "../../net/scripts.ts";
import { Alert, GameWords } from "../../parts/ask.tsx";
import { useLoaded } from "../../parts/hooks.ts";
import { useVisit } from "../party/visit.ts";

/** The panel is fetched once a game with prompts is picked. */
export function OwnPrompts({ words }: { words: GameSentences }): JSX.Element | null {
  const { party } = useVisit();
  const picked = party.prompts.find(({ gameId }) => gameId === party.gameId);
  const code = useLoaded(() => picked && loadCode(() => import("./prompts/panel.tsx")), [!picked]);
  if (!picked || !code) return null;
  if (isRefused(code)) return <Alert refusal={code.refusal} />;
  return (
    <GameWords.Provider value={words}>
      <code.PromptsPanel key={picked.gameId} {...picked} />
    </GameWords.Provider>
  );
}
