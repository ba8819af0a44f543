import { BOTS_OPTION, defineGame, z } from "#kit/rules";
import { botAction } from "./bot.ts";
import { phases, result, secret, setUp, view } from "./cup.ts";
import type { Cup, CupView, Fire, MutinyOptions } from "./cup.ts";
import { events, pace, type MutinyEvent } from "./events.ts";
import type { Hand } from "./volley.ts";

export default defineGame<MutinyOptions, Cup, CupView, Fire, MutinyEvent, Hand>({
  box: { minAge: 5, minutes: 6, minPlayers: 2, maxPlayers: 12, rating: 75.5 },
  lengthOption: "races",
  optionRanges: { races: { kind: "count", min: 1, max: 5 }, bots: BOTS_OPTION },
  defaults: { races: 3, bots: "medium" },
  actionShape: z.strictObject({
    kind: z.literal("fire"),
    die: z.literal([0, 1, 2]),
    target: z.int().check(z.minimum(0)),
  }),
  setUp,
  ...phases,
  view,
  secret,
  result,
  botAction,
  events,
  pace,
});
