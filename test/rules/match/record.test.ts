import assert from "node:assert/strict";
import { publicRecord, type MatchRecord } from "../../../shared/match/record.ts";

const OPEN: Omit<MatchRecord, keyof typeof SECRET> = {
  commitment: "11".repeat(32),
  format: 1,
  id: "match",
  game: "space-race",
  rulesVersion: 1,
  status: "playing",
  startedAt: "2026-01-01T20:00:00.000Z",
  seats: [],
  options: { fuel: 60 },
};
const SECRET = {
  secret: "22".repeat(32),
  contributions: ["33".repeat(32)],
  seed: "00".repeat(32),
  log: [{ seat: 0, action: { kind: "roll" } }],
};

describe("The public record of a match", () => {
  it("has no secret, contributions, seed or log while play goes on", () => {
    assert.deepEqual(publicRecord({ ...OPEN, ...SECRET }), OPEN);
  });

  for (const status of ["finished", "abandoned"] as const) {
    it(`is whole once the match is ${status}`, () => {
      assert.deepEqual(publicRecord({ ...OPEN, ...SECRET, status }), {
        ...OPEN,
        ...SECRET,
        status,
      });
    });
  }
});
