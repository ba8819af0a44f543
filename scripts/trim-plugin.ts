/**
 * Cuts from Colyseus what the page never calls and a bundler cannot tell: methods, and classes that
 * are registered as their module loads. Every lobby would otherwise wait for them.
 */
import { parse, type AnyNode } from "acorn";
import type { Plugin } from "vite";

/** By module. `Owner.*` leaves a class empty, so that what mentions it still loads. */
const UNUSED: Record<string, string[]> = {
  "@colyseus/schema/build/index.mjs": [
    // The page encodes only the changes to an input, which is flat.
    "Reflection.encode",
    "Encoder.encodeAll",
    "Encoder.encodeAllView",
    "Encoder.encodeFullSync",
    "Encoder.encodeView",
    "Encoder.encodeUnreliableView",
    "Encoder._emitStreamBroadcast",
    "Encoder._emitStreamPriority",
    // The mirror takes no collection but an array.
    "MapSchema.*",
    "SetSchema.*",
    "CollectionSchema.*",
    "StreamSchema.*",
    // Prediction takes `Callbacks.get`.
    "Callbacks.getLegacy",
    "Callbacks.getRawChanges",
    // For a developer's console, and `npm run dev` keeps them.
    "Schema.debugRefIds",
    "Schema.debugRefIdEncodingOrder",
    "Schema.debugRefIdsFromDecoder",
    "Schema.debugChanges",
  ],
  // A link gets its reservation from our own API, and uses it on a WebSocket.
  "@colyseus/sdk/build/Client.mjs": [
    "ColyseusSDK.joinOrCreate",
    "ColyseusSDK.create",
    "ColyseusSDK.join",
    "ColyseusSDK.joinById",
    "ColyseusSDK.reconnect",
    "ColyseusSDK.createMatchMakeRequest",
    "ColyseusSDK.selectByLatency",
    "ColyseusSDK.getLatency",
    "ColyseusSDK.getHttpEndpoint",
  ],
  "@colyseus/sdk/build/HTTP.mjs": ["HTTP.fetchFn", "HTTP.request", "HTTP.executeRequest"],
  // A craft is the only thing that is predicted, and by a `reconciler`.
  "@colyseus/sdk/build/predict/Predictor.mjs": [
    "Predict.attachAll",
    "Predict.defineEvent",
    "Predict.spawns",
    "Predict.sim",
  ],
  "@colyseus/sdk/build/Auth.mjs": ["Auth.*"],
  "@colyseus/sdk/build/transport/H3Transport.mjs": ["H3TransportTransport.*"],
};

interface Member {
  owner: string;
  name: string;
  start: number;
  end: number;
}

export function trimColyseus(): Plugin {
  return {
    name: "trim-colyseus",
    apply: "build",
    applyToEnvironment: ({ name }) => name === "client",
    transform: {
      filter: { id: /@colyseus\// },
      handler(code, id) {
        const [, unused] = Object.entries(UNUSED).find(([path]) => id.endsWith(path)) ?? [];
        // Nothing moves, so the source map stays as it is.
        return unused && { code: without(unused, code), map: null };
      },
    },
  };
}

function without(unused: readonly string[], code: string): string {
  const { body } = parse(code, { ecmaVersion: "latest", sourceType: "module" });
  const members = body.flatMap((statement) => membersOf(statement, code));
  const cuts = unused.flatMap((path) => {
    const found = members.filter(({ owner, name }) =>
      [`${owner}.${name}`, `${owner}.*`].includes(path),
    );
    if (found.length === 0) throw new Error(`Colyseus no longer has ${path}. Revise UNUSED.`);
    return found;
  });
  return cuts.reduce(
    (left, { start, end }) =>
      left.slice(0, start) + left.slice(start, end).replace(/./g, " ") + left.slice(end),
    code,
  );
}

/** Of a class, of an object that is declared, or the one that is assigned. */
function membersOf(statement: AnyNode, code: string): Member[] {
  const textOf = ({ start, end }: AnyNode): string => code.slice(start, end);
  const member = (owner: AnyNode, key: AnyNode, { start, end }: AnyNode): Member => ({
    owner: textOf(owner),
    name: textOf(key),
    start,
    end: code[end] === "," ? end + 1 : end,
  });
  if (statement.type === "ClassDeclaration" && statement.id) {
    const { id, body } = statement;
    return body.body.map((it) => member(id, "key" in it ? it.key : it, it));
  }
  if (statement.type === "VariableDeclaration") {
    return statement.declarations.flatMap(({ id, init }) =>
      init?.type === "ObjectExpression"
        ? init.properties.map((it) => member(id, "key" in it ? it.key : it, it))
        : [],
    );
  }
  const expression = statement.type === "ExpressionStatement" ? statement.expression : undefined;
  const target = expression?.type === "AssignmentExpression" ? expression.left : undefined;
  return target?.type === "MemberExpression"
    ? [member(target.object, target.property, statement)]
    : [];
}
