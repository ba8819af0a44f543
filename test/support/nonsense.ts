/** Messages and requests that are wrong by construction, so that none may change anything. */
import fc from "fast-check";
import { MAX_PAYLOAD_BYTES, TEXT_LIMITS } from "../../shared/limits.ts";
import { COMMAND_NAMES } from "../../shared/party/commands.ts";

export type Message = readonly [type: string, fields: unknown];

const FIELDLESS = `leave not-coming add-bot start start-knock-out end-knock-out change-code
  disconnect-screens`.split(/\s+/);
const FIELDS = `text description cost snackId on choice gameId memberId memberIds matchId key value
  seconds claimId approve currency randomness decision action name token constructor`.split(/\s+/);

const json = fc.jsonValue({ maxDepth: 2 });
/** No field takes any of these. */
const misfit = fc.oneof(
  fc.constantFrom<unknown>(null, 0.5, NaN, -Infinity, 1e300),
  fc.tuple(json),
  fc.record({ kind: fc.tuple(json) }),
);
const malformed = fc.oneof(
  misfit,
  fc.string(),
  fc.dictionary(fc.constantFrom(...FIELDS), misfit, { noNullPrototype: true }),
);
const tooLong = fc
  .tuple(fc.constantFrom("a", "é", "🎲"), fc.integer({ min: TEXT_LIMITS.message + 1, max: 500 }))
  .map(([letter, length]) => letter.repeat(length));
const oversized = fc.nat(5000).map((more) => "x".repeat(MAX_PAYLOAD_BYTES + 1 + more));

function message(types: string[], fields: fc.Arbitrary<unknown>): fc.Arbitrary<Message> {
  return fc.tuple(fc.constantFrom(...types), fields);
}

export const unknownMessage: fc.Arbitrary<Message> = fc.tuple(
  fc.oneof(
    fc.string().map((text) => `?${text}`),
    fc.constantFrom("__proto__", "constructor", "toString", "ping", ""),
  ),
  json,
);

/** Either may cost its sender the connection. */
export const brokenFrame = fc.oneof(
  oversized.map((text) => Buffer.from(text)),
  fc
    .tuple(fc.integer({ min: 9, max: 24 }), fc.uint8Array({ maxLength: 40 }))
    .map(([protocolCode, rest]) => Buffer.from([protocolCode, ...rest])),
);

/** For a party whose match is under way, and whose seed is settled. */
export function partyMessage(matchId: string, isHost: boolean): fc.Arbitrary<Message> {
  const withFields = COMMAND_NAMES.filter((name) => !FIELDLESS.includes(name));
  const forHost = `lock remove mute end-match reset-match delete-party add-bot pause-match list
    hide-code disconnect-screens`.split(/\s+/);
  return fc.oneof(
    { weight: 4, arbitrary: message([...withFields, "say", "contribute", "sound"], malformed) },
    message(
      ["say", "add-snack"],
      tooLong.map((text) => ({ text, description: text, cost: "1" })),
    ),
    message(["start", "pick-game"], fc.constant({ gameId: "blackjack" })),
    message(["contribute"], fc.constant({ matchId, randomness: "0".repeat(64) })),
    isHost
      ? message(["end-match", "reset-match"], fc.record({ matchId: fc.string() }))
      : message(forHost, fc.constant({ matchId, memberId: 1, on: true })),
  );
}

/** For a Space Race. `due` is the one decision that the sender could answer, if there is one. */
export function turnMessage(due?: number): fc.Arbitrary<Message> {
  const decision = fc.integer({ min: -2, max: 3 });
  const roll = fc.constant({ kind: "roll" });
  const illegal = fc.oneof(misfit, fc.constant({ kind: "roll", dice: [6, 6] }));
  return message(
    ["act"],
    fc.oneof(
      malformed,
      fc.record({ decision, action: illegal }),
      fc.record({ decision: decision.filter((it) => it !== due), action: roll }),
    ),
  );
}

/** A path, and the body to post to it. */
export function request(code: string, matchId: string): fc.Arbitrary<[string, string?]> {
  const junk = fc.oneof(fc.stringMatching(/^[\w%]{8,30}$/), fc.constantFrom("%00", "%E0%A4%A"));
  const posted = fc.constantFrom(
    "parties",
    `parties/${code}/members`,
    `parties/${code}/claims`,
    "connections",
    `matches/${matchId}/connections`,
  );
  const fields = fc.oneof(
    fc.record({ name: misfit, age: json, token: misfit }),
    fc.record({ name: tooLong, age: fc.constant(30), token: fc.string() }),
    fc.record({ name: oversized }),
  );
  const body = fc.oneof(
    { weight: 3, arbitrary: fields.map((it) => JSON.stringify(it)) },
    fc.string().map((text) => `{"${text}`),
  );
  return fc.oneof(
    { weight: 4, arbitrary: fc.tuple(posted, body) },
    fc.tuple(
      junk.map((id) => `matches/${id}/connections`),
      fc.constant("{}"),
    ),
    fc.tuple(fc.tuple(fc.constantFrom("parties/", "matches/", ""), junk).map((it) => it.join(""))),
  );
}
