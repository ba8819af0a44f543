import { defineScreen } from "#kit/screen";
import type { LostAction } from "../rules/actions.ts";
import type { LostEvent } from "../rules/events.ts";
import type { LostSecret, LostView } from "../rules/view.ts";
import { words } from "./words.ts";

export default defineScreen<LostView, LostAction, LostEvent, LostSecret>({
  isShow: true,
  progress: ({ round, rounds }) => words.round(round, rounds),
  Controls: () => <h2>{words.drawing}</h2>,
});
