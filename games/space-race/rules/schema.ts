import { schema, t, type ToJSON } from "#kit/rules";

const Rocket = schema({ square: t.uint8(), fuel: t.uint8() }, "Rocket");

export const SpaceRaceSchema = schema(
  {
    /** By seat. */
    rockets: t.array(Rocket),
    round: t.uint8(),
    fullTank: t.uint8(),
    singleStep: t.boolean(),
  },
  "SpaceRace",
);

export type SpaceRaceView = ToJSON<InstanceType<typeof SpaceRaceSchema>>;
