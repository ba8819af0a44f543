import { defineScreen } from "#kit/screen";
import { events, type YesButEvent } from "../rules/events.ts";
import type { Action } from "../rules/show.ts";
import type { Secret, ShowView } from "../rules/view.ts";
import { words } from "./words.ts";

export default defineScreen<ShowView, Action, YesButEvent, Secret>({
  events,
  isShow: true,
  progress: ({ round, rounds }) => words.round(round, rounds),
  Controls: () => <h2>{words.writing}</h2>,
});
