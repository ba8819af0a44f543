/** Takes a game's views across the wire, as a match room and a page do. */
import assert from "node:assert/strict";
import { inspect } from "node:util";
import { Metadata, schema, t } from "@colyseus/schema";
import type { AnyGame } from "../shared/kit/contract.ts";
import { packView } from "../shared/match/schema.ts";
import { Wire } from "./wire.ts";

/** A schema may round a fraction, to save bytes. */
const ROUNDING = 0.01;

export function assertViewsArrive(game: AnyGame, views: readonly object[]): void {
  const { ViewSchema } = game;
  const wire = new Wire(ViewSchema ?? schema({ json: t.string() }, "Plain"));
  for (const view of views) {
    const packed = packView(game, view);
    wire.send(typeof packed === "string" ? { json: packed } : packed);
    for (const arrived of [wire.received, wire.receivedLate]) {
      if (ViewSchema) assertAlike(arrived, view, ViewSchema, "view");
      else assertSameData(JSON.parse((arrived as { json: string }).json), view, "view");
    }
  }
}

/** Exactly, but that a field which is `undefined` may go missing, and -0 may become 0. */
export function assertSameData(arrived: unknown, sent: unknown, path: string): void {
  if (typeof sent !== "object" || sent === null || typeof arrived !== "object" || !arrived) {
    if (arrived !== sent) fail(path, sent, arrived);
    return;
  }
  if (arrived.constructor !== sent.constructor) fail(path, sent, arrived);
  for (const key of new Set([...Object.keys(sent), ...Object.keys(arrived)])) {
    assertSameData(Reflect.get(arrived, key), Reflect.get(sent, key), `${path}.${key}`);
  }
}

/** Only what the schema declares is sent, and a screen's types know of nothing else. */
function assertAlike(arrived: unknown, sent: unknown, type: unknown, path: string): void {
  if (typeof sent === "number" && typeof arrived === "number") {
    const leeway = /^u?int/.test(String(type)) ? 0 : ROUNDING;
    if (!(Math.abs(arrived - sent) <= leeway)) fail(path, sent, arrived);
  } else if (Array.isArray(sent) && Array.isArray(arrived)) {
    if (arrived.length !== sent.length) fail(path, sent, arrived);
    const { array: itemType } = type as { array: unknown };
    sent.forEach((item, at) => assertAlike(arrived[at], item, itemType, `${path}.${at}`));
  } else if (typeof type === "function" && sent && arrived) {
    const fields = Metadata.getFields(type) as Record<string, unknown>;
    for (const [key, inner] of Object.entries(fields)) {
      assertAlike(Reflect.get(arrived, key), Reflect.get(sent, key), inner, `${path}.${key}`);
    }
  } else {
    assertSameData(arrived, sent, path);
  }
}

function fail(path: string, sent: unknown, arrived: unknown): never {
  assert.fail(
    `${path} was sent as ${inspect(sent)}, and arrived as ${inspect(arrived)}. Send only what JSON, or the game's own schema, can hold: no Map, Set, class or NaN.`,
  );
}
