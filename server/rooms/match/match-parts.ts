import { matchSchemaFor } from "../../../shared/match/schema.ts";
import { Attendance, type PresenceRule } from "./attendance.ts";
import type { Demo } from "./demo.ts";
import type { Jobs } from "../jobs.ts";
import { Pause } from "./pause.ts";
import type { Publisher } from "../publisher.ts";
import { Reactions } from "./reactions.ts";
import type { RecordedMatch } from "./recorded-match.ts";
import type { Match } from "./replays.ts";
import type { RoomParts } from "../stored-room.ts";

/** What a match's room is handed, whatever the kind of game. */
export interface MatchParts<Played extends Match = Match> {
  readonly recorded: RecordedMatch<Played>;
  readonly attendance: Attendance;
  readonly demo: Demo;
  readonly pause: Pause;
  readonly publisher: Publisher;
  readonly jobs: Jobs;
}

export function makeMatchParts<Played extends Match>(
  { jobs, connections, requests, makePublisher }: RoomParts,
  recorded: RecordedMatch<Played>,
  rule: PresenceRule,
  demo: Demo,
): MatchParts<Played> {
  const attendance = new Attendance(recorded, connections, rule);
  const publisher = makePublisher(new (matchSchemaFor(recorded.match.game))());
  const reactions = new Reactions(recorded, attendance, publisher);
  requests.answerAtOnce("react", (sender, sent) => reactions.pass(sender, sent));
  const pause = new Pause(recorded, attendance, jobs, demo);
  return { recorded, attendance, demo, pause, publisher, jobs };
}
