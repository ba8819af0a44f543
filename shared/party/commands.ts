import * as z from "zod/mini";
import type { Random } from "../kit/random.ts";
import { isRefused, refuse, type Answer, type Refused, type Remarked } from "../refusal.ts";
import { followLanguage, setOption } from "./board-games.ts";
import { startClub } from "./club.ts";
import { makeCode } from "./code.ts";
import { CURRENCIES } from "../typed/currencies.ts";
import { endEvening, pauseEvening, startEvening, voteForGame } from "./evening.ts";
import { resetFace, setFace } from "./faces.ts";
import { hideWork } from "./hiding.ts";
import { answerNamesake, mute } from "./leavers.ts";
import { addBot, handOver, leave, removeBot, takeBackHost } from "./members.ts";
import { copyParty, findPerson, isRunByEvening, type Party, type Person } from "./party.ts";
import { choose } from "./picks.ts";
import { callOff, removeReply, setDate } from "./plans.ts";
import { predict } from "./predictions.ts";
import { hasReceipt, receiptKeyOf, updateReceipts } from "./receipts.ts";
import type { PastSitting } from "./schema.ts";
import { answerClaim } from "./claims.ts";
import { endKnockOut, fillSeats, setPlaysNext, startKnockOut, swapIn, swapOut } from "./seats.ts";
import { closeBill, letOff, putShare, refuseIfClosed, shareSnacks } from "./settling.ts";
import { tickPayment, untickPayment } from "./settling.ts";
import { bringGame, changeGame, takeBackGame } from "./shelf.ts";
import {
  abandonSitting,
  correctWinners,
  letBotSitIn,
  nameWinners,
  pauseSitting,
  pickGame,
  pickMode,
  resetSitting,
  startSitting,
} from "./sittings.ts";
import type { Opening } from "./sittings.ts";
import { addSnack, priceSnack, restoreSnack, takeBackSnack } from "./snacks.ts";
import { shuffleTeams } from "./teams.ts";
import { TIME_FACTORS, TURN_TIMERS } from "./turn-timers.ts";
import { claimWish, takeBackWish, wishForSnack } from "./wishes.ts";

/** What the room knows, and the party does not. */
export interface Circumstances extends Opening {
  /** Who asks. */
  memberId: number;
  /** Who stands in while the host is away. */
  actingHostId?: number;
  random: Random;
  /** The latest sittings that are no longer in the party itself. */
  history?: readonly PastSitting[];
}

interface Context extends Circumstances {
  party: Party;
  person: Person;
}

interface Command<Fields> {
  /** `acting-host` includes the host. */
  readonly who: "anyone" | "acting-host" | "host";
  readonly fields: z.ZodMiniType<Fields>;
  run(context: Context, fields: Fields): Answer;
}

function command<Shape extends z.core.$ZodShape>(
  who: Command<unknown>["who"],
  shape: Shape,
  run: Command<z.output<z.ZodMiniObject<Shape>>>["run"],
): Command<z.output<z.ZodMiniObject<Shape>>> {
  return { who, fields: z.object(shape), run };
}

/** A command that would change somebody's share. */
const onOpenBill: typeof command = (who, shape, run) =>
  command(who, shape, (it, fields) => refuseIfClosed(it.party) ?? run(it, fields));

function withPerson(party: Party, memberId: number, run: (person: Person) => Answer): Answer {
  const person = findPerson(party, memberId);
  return person ? run(person) : refuse({ code: "already-gone" });
}

/** For what an evening does in the host's place. */
function refuseInEvening(party: Party): Refused | undefined {
  return isRunByEvening(party) ? refuse({ code: "evening-on" }) : undefined;
}

function set<Thing extends object>(thing: Thing, changes: Partial<Thing>): undefined {
  Object.assign(thing, changes);
}

const [text, maybeText] = [z.string(), z.optional(z.string())];
const [on, memberId] = [z.boolean(), z.int()];
const workKey = z.string().check(z.regex(/^[0-9a-f]{16}$/));

/** Everything that a member can ask of the party. What people type arrives as they typed it. */
const COMMANDS = {
  "add-snack": onOpenBill("anyone", { description: text, cost: maybeText }, (it, typed) =>
    addSnack(it.party, it.person, typed),
  ),
  "price-snack": onOpenBill("anyone", { snackId: z.int(), cost: text }, (it, sent) =>
    priceSnack(it.party, it.person, sent),
  ),
  "take-back-snack": onOpenBill("anyone", { snackId: z.int() }, (it, { snackId }) =>
    takeBackSnack(it.party, it.person, snackId),
  ),
  "restore-snack": onOpenBill("anyone", { snackId: z.int() }, (it, { snackId }) =>
    restoreSnack(it.party, it.person, snackId),
  ),
  "wish-snack": onOpenBill("anyone", { description: text }, (it, { description }) =>
    wishForSnack(it.party, it.person, description),
  ),
  "claim-wish": onOpenBill("anyone", { wishId: z.int(), cost: maybeText }, (it, sent) =>
    claimWish(it.party, it.person, sent),
  ),
  "take-back-wish": command("anyone", { wishId: z.int() }, (it, { wishId }) =>
    takeBackWish(it.party, it.person, wishId),
  ),
  "share-snacks": onOpenBill("anyone", { on }, (it, sent) =>
    shareSnacks(it.party, it.person, sent.on),
  ),
  "put-share": onOpenBill("anyone", { memberId, payerId: memberId }, ({ party, person }, sent) =>
    withPerson(party, sent.memberId, (sharer) => putShare(party, person, sharer, sent.payerId)),
  ),
  "tick-payment": command(
    "anyone",
    {
      from: text,
      to: text,
      pennies: z.int(),
      hasPayerLeft: z.optional(on),
      hasPayeeLeft: z.optional(on),
    },
    (it, seen) => tickPayment(it.party, it.person, seen),
  ),
  "untick-payment": command("anyone", { paymentId: z.int() }, (it, { paymentId }) =>
    untickPayment(it.party, it.person, paymentId),
  ),
  "not-coming": command("anyone", {}, (it) => callOff(it.party, it.person)),
  "play-next": command("anyone", { on }, (it, sent) => setPlaysNext(it.party, it.person, sent.on)),
  choose: command("anyone", { choice: text }, (it, { choice }) =>
    choose(it.party, it.person, choice),
  ),
  "bring-game": command(
    "anyone",
    { title: text, minAge: text, minutes: text, minPlayers: text, maxPlayers: text, rating: text },
    (it, typed) => bringGame(it.party, it.person, typed),
  ),
  "change-game": command(
    "anyone",
    {
      gameId: text,
      title: maybeText,
      minAge: maybeText,
      minutes: maybeText,
      minPlayers: maybeText,
      maxPlayers: maybeText,
      rating: maybeText,
    },
    (it, typed) => changeGame(it.party, it.person, typed),
  ),
  "take-back-game": command("anyone", { gameId: text }, (it, { gameId }) =>
    takeBackGame(it.party, it.person, gameId),
  ),
  predict: command("anyone", { matchId: text, memberId }, (it, sent) =>
    predict(it.party, it.person, sent, it.now),
  ),
  "vote-game": command("anyone", { gameId: text }, (it, { gameId }) =>
    voteForGame(it.party, it.person, gameId, it),
  ),
  "set-face": command("anyone", { face: text }, (it, { face }) => setFace(it.person, face)),
  leave: command("anyone", {}, (it) => leave(it.party, it.person)),
  "take-back-host": command("anyone", {}, (it) => takeBackHost(it.party, it.person)),

  "add-bot": command("acting-host", {}, (it) => addBot(it.party)),
  "remove-bot": command("acting-host", { memberId }, (it, sent) =>
    removeBot(it.party, sent.memberId),
  ),
  "swap-in": command("acting-host", { memberId }, ({ party }, sent) =>
    withPerson(party, sent.memberId, (person) => swapIn(party, person)),
  ),
  "swap-out": command("acting-host", { memberId }, ({ party }, sent) =>
    withPerson(party, sent.memberId, (person) => swapOut(party, person)),
  ),
  "pick-game": command(
    "acting-host",
    { gameId: text, mode: maybeText, language: maybeText },
    ({ party }, { gameId, mode, language }) =>
      refuseInEvening(party) ?? pickGame(party, gameId, mode) ?? followLanguage(party, language),
  ),
  "shuffle-teams": command("acting-host", {}, (it) => shuffleTeams(it.party, it.random)),
  "set-option": command("acting-host", { key: text, value: text }, (it, { key, value }) =>
    key === "mode" ? pickMode(it.party, value) : setOption(it.party, key, value),
  ),
  "set-turn-timer": command("acting-host", { seconds: z.literal(TURN_TIMERS) }, (it, sent) =>
    set(it.party, { turnSeconds: sent.seconds }),
  ),
  "set-time-factor": command("acting-host", { factor: z.literal(TIME_FACTORS) }, (it, sent) =>
    set(it.party, { timeFactor: sent.factor }),
  ),
  "start-knock-out": command(
    "acting-host",
    {},
    (it) => refuseInEvening(it.party) ?? startKnockOut(it.party),
  ),
  "end-knock-out": command("acting-host", {}, (it) => endKnockOut(it.party)),
  start: command(
    "acting-host",
    {},
    (it) => refuseInEvening(it.party) ?? startSitting(it.party, it),
  ),
  "start-evening": command(
    "acting-host",
    { minutes: z.union([z.number(), text]), language: maybeText },
    (it, sent) => startEvening(it.party, sent, it),
  ),
  "pause-evening": command("acting-host", { on }, (it, sent) =>
    pauseEvening(it.party, sent.on, it.now),
  ),
  "end-evening": command("acting-host", {}, (it) => endEvening(it.party)),
  "end-match": command("acting-host", { matchId: text }, (it, { matchId }) =>
    abandonSitting(it.party, matchId, it.person.name),
  ),
  "pause-match": command("acting-host", { matchId: text, on }, (it, sent) =>
    pauseSitting(it.party, sent.matchId, sent.on, it.now),
  ),
  "reset-match": command("acting-host", { matchId: text }, (it, { matchId }) =>
    resetSitting(it.party, matchId, it, it.person.name),
  ),
  "name-winners": command(
    "acting-host",
    { matchId: text, memberIds: z.array(memberId) },
    (it, { matchId, memberIds }) => nameWinners(it.party, matchId, memberIds, it.history),
  ),
  "correct-winners": command(
    "acting-host",
    { matchId: text, memberIds: z.array(memberId) },
    (it, { matchId, memberIds }) => correctWinners(it.party, matchId, memberIds),
  ),
  "let-bot-sit-in": command("acting-host", { matchId: text, memberId }, (it, sent) =>
    letBotSitIn(it.party, sent.matchId, sent.memberId),
  ),
  hide: command("acting-host", { matchId: text, key: workKey, on }, (it, sent) =>
    hideWork(it.party, sent),
  ),
  "reset-face": command("acting-host", { memberId }, ({ party }, sent) =>
    withPerson(party, sent.memberId, resetFace),
  ),
  "filter-words": command("acting-host", { on }, (it, sent) =>
    set(it.party, { filtersWords: sent.on }),
  ),
  "answer-namesake": command("acting-host", { memberId, approve: on }, ({ party }, sent) =>
    withPerson(
      party,
      sent.memberId,
      (person) => answerNamesake(party, person, sent.approve) ?? fillSeats(party),
    ),
  ),
  // Left to the host alone, a host whose phone has died could never get back in.
  "answer-claim": command("acting-host", { claimId: z.int(), approve: on }, (it, sent) =>
    answerClaim(it.party, sent.claimId, sent.approve),
  ),

  remove: command("host", { memberId }, ({ party }, sent) =>
    withPerson(party, sent.memberId, (person) => leave(party, person, "removed")),
  ),
  mute: command("host", { memberId, on }, ({ party }, sent) =>
    withPerson(party, sent.memberId, (person) => mute(party, person, sent.on)),
  ),
  "hand-over": command("host", { memberId }, ({ party }, sent) =>
    withPerson(party, sent.memberId, (person) => handOver(party, person)),
  ),
  lock: command("host", { on }, (it, sent) => set(it.party, { isLocked: sent.on })),
  list: command("host", { on }, (it, sent) => set(it.party, { isListed: sent.on })),
  "allow-following": command("host", { on }, (it, sent) =>
    set(it.party, { isFollowable: sent.on }),
  ),
  "hide-code": command("host", { on }, (it, sent) => set(it.party, { isCodeHidden: sent.on })),
  "read-aloud": command("host", { on }, (it, sent) => set(it.party, { isPresenterAloud: sent.on })),
  "start-club": command("host", { name: text }, (it, { name }) =>
    startClub(it.party, name, { id: it.newMatchId, now: it.now }),
  ),
  "disconnect-screens": command("host", {}, (it) => set(it.party, { screens: [] })),
  "change-code": command("host", {}, (it) => set(it.party, { code: makeCode(it.random) })),
  "set-date": command("host", { startsAt: z.int() }, (it, { startsAt }) =>
    setDate(it.party, startsAt, it.now),
  ),
  "remove-reply": command("host", { replyId: z.int() }, (it, { replyId }) =>
    removeReply(it.party, replyId),
  ),
  "close-bill": command("host", { on }, (it, sent) => closeBill(it.party, sent.on)),
  "let-off": onOpenBill("host", { memberId }, (it, sent) => letOff(it.party, sent.memberId)),
  "set-currency": command("host", { currency: z.literal(CURRENCIES) }, (it, sent) =>
    set(it.party, sent),
  ),
};

export type CommandName = keyof typeof COMMANDS;
export type CommandFields<Name extends CommandName> = z.output<(typeof COMMANDS)[Name]["fields"]>;

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

/** The party as the command leaves it. The party that was passed in is never changed. */
export function runCommand(
  before: Party,
  circumstances: Circumstances,
  name: CommandName,
  sent: unknown,
): ({ party: Party } & Partial<Remarked>) | Refused {
  const party = copyParty(before);
  const person = findPerson(party, circumstances.memberId);
  if (!person) return refuse({ code: "not-a-member" });

  const wanted: Command<unknown> = COMMANDS[name];
  const allowedIds = {
    anyone: [person.id],
    "acting-host": [party.hostId, circumstances.actingHostId],
    host: [party.hostId],
  }[wanted.who];
  if (!allowedIds.includes(person.id)) return refuse({ code: "host-only" });
  const fields = wanted.fields.safeParse(sent ?? {});
  if (!fields.success) return refuse({ code: "bad-request" });

  const key = receiptKeyOf(person.id, sent);
  if (hasReceipt(party, key)) return { party };
  const outcome = wanted.run({ ...circumstances, party, person }, fields.data);
  if (isRefused(outcome)) return outcome;
  updateReceipts(before, party, key);
  return { party, ...outcome };
}
