import { ActionButton, defineScreen } from "#kit/screen";
import type { WhispersView } from "./rules.ts";

export default defineScreen<WhispersView, { word: string }>({
  Controls: ({ isDue, act }) => (
    <ActionButton shortcut="w" isEnabled={isDue} onPress={() => act({ word: "psst" })}>
      Whisper
    </ActionButton>
  ),
  ballotPaper: ({ words }) => ({ question: "Which is best?", choices: words }),
  mayVote: (_view, seat, choice) => seat !== choice,
});
