import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fc from "fast-check";
import { drawLot } from "../../../shared/match/fairness.ts";
import { SEEDED } from "../seeded.ts";

const sha256 = (data: string | Buffer) => createHash("sha256").update(data).digest("hex");
const hex = fc
  .uint8Array({ minLength: 32, maxLength: 32 })
  .map((it) => Buffer.from(it).toString("hex"));

describe("A match's lot", () => {
  it("commits to the secret's bytes, and seeds from it and every seat, joined by colons", () => {
    const seats = fc.array(fc.oneof(hex, fc.constant("")), { minLength: 1, maxLength: 8 });
    const agrees = fc.property(hex, seats, (secret, contributions) => {
      assert.deepEqual(drawLot(secret, contributions), {
        secret,
        contributions,
        commitment: sha256(Buffer.from(secret, "hex")),
        seed: sha256(`${secret}:${contributions.join(":")}`),
      });
    });
    fc.assert(agrees, SEEDED);
  });
});
