import { schema, t, type ToJSON } from "#kit/rules";

const Competitor = schema(
  {
    name: t.string(),
    brand: t.string(),
    /** In ms, one for each round. 0 until there is one. */
    times: t.array("uint32"),
  },
  "Competitor",
);

export const ScoresSchema = schema(
  { rounds: t.uint8(), competitors: t.array(Competitor), isClosed: t.boolean() },
  "MowerScores",
);

export type ScoreSheet = ToJSON<InstanceType<typeof ScoresSchema>>;
