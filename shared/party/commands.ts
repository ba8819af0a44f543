import * as z from "zod/mini";
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { setOption } from "./board-games.ts";
import { addBot, leave, removeBot } from "./members.ts";
import { copyParty, type Party, type Person } from "./party.ts";
import { setPlaysNext } from "./seats.ts";
import { abandonSitting, pickGame, resetSitting, startSitting } from "./sittings.ts";
import { addSnack, takeBackSnack } from "./snacks.ts";
import { TURN_TIMERS } from "./turn-timers.ts";

interface Context {
  party: Party;
  /** Who asks. */
  person: Person;
  /** The id for a match, should the command start one. */
  newMatchId: string;
}

interface Command<Fields> {
  readonly who: "anyone" | "host";
  readonly fields: z.ZodMiniType<Fields>;
  run(context: Context, fields: Fields): Refused | undefined;
}

function command<Shape extends z.core.$ZodShape>(
  who: Command<unknown>["who"],
  shape: Shape,
  run: Command<z.output<z.ZodMiniObject<Shape>>>["run"],
): Command<z.output<z.ZodMiniObject<Shape>>> {
  return { who, fields: z.object(shape), run };
}

/** Everything that a member can ask of the party. What people type arrives as they typed it. */
const COMMANDS = {
  "add-snack": command("anyone", { description: z.string(), cost: z.string() }, (it, typed) =>
    addSnack(it.party, it.person, typed),
  ),
  "take-back-snack": command("anyone", { snackId: z.int() }, (it, { snackId }) =>
    takeBackSnack(it.party, it.person, snackId),
  ),
  "play-next": command("anyone", { on: z.boolean() }, (it, { on }) =>
    setPlaysNext(it.party, it.person, on),
  ),
  leave: command("anyone", {}, (it) => leave(it.party, it.person)),

  "add-bot": command("host", {}, (it) => addBot(it.party)),
  "remove-bot": command("host", { memberId: z.int() }, (it, { memberId }) =>
    removeBot(it.party, memberId),
  ),
  "pick-game": command("host", { gameId: z.string() }, (it, { gameId }) =>
    pickGame(it.party, gameId),
  ),
  "set-option": command("host", { key: z.string(), value: z.string() }, (it, { key, value }) =>
    setOption(it.party, key, value),
  ),
  "set-turn-timer": command("host", { seconds: z.literal(TURN_TIMERS) }, (it, { seconds }) => {
    it.party.turnSeconds = seconds;
    return undefined;
  }),
  start: command("host", {}, (it) => startSitting(it.party, it.newMatchId)),
  "end-match": command("host", { matchId: z.string() }, (it, { matchId }) =>
    abandonSitting(it.party, matchId),
  ),
  "reset-match": command("host", { matchId: z.string() }, (it, { matchId }) =>
    resetSitting(it.party, matchId, it.newMatchId),
  ),
};

export type CommandName = keyof typeof COMMANDS;
export type CommandFields<Name extends CommandName> = z.output<(typeof COMMANDS)[Name]["fields"]>;

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

/** The party as the command leaves it. The party that was passed in is never changed. */
export function runCommand(
  before: Party,
  { memberId, newMatchId }: { memberId: number; newMatchId: string },
  name: CommandName,
  sent: unknown,
): Party | Refused {
  const party = copyParty(before);
  const person = party.members.find(({ id }) => id === memberId);
  if (!person || person.isBot) return refuse({ code: "not-a-member" });

  const wanted: Command<unknown> = COMMANDS[name];
  if (wanted.who === "host" && person.id !== party.hostId) return refuse({ code: "host-only" });
  const fields = wanted.fields.safeParse(sent ?? {});
  if (!fields.success) return refuse({ code: "bad-request" });

  const outcome = wanted.run({ party, person, newMatchId }, fields.data);
  return isRefused(outcome) ? outcome : party;
}
