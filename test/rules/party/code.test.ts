import assert from "node:assert/strict";
import { range } from "../../../shared/lists.ts";
import { makeCode, parseCode } from "../../../shared/party/code.ts";
import { refusalOf } from "../../support/outcomes.ts";
import { randomFrom } from "../seeded.ts";

describe("Party codes", () => {
  const random = randomFrom("codes");
  const codes = range(10_000).map(() => makeCode(random));

  it("are five letters, with no vowels and none that look like one", () => {
    assert.deepEqual(
      codes.filter((code) => !/^[A-Z]{5}$/.test(code) || /[AEIOUYLQV]/.test(code)),
      [],
    );
  });

  it("spell nothing rude without vowels either", () => {
    assert.deepEqual(
      codes.filter((code) => /FCK|SHT|CNT|KKK|WTF/.test(code)),
      [],
    );
  });

  it("seldom repeat", () => {
    // Among a million or more codes, 10,000 draws give about 50 repeats at most.
    assert.ok(new Set(codes).size > 9900);
  });

  it("are read back as they were made", () => {
    assert.deepEqual(
      codes.map((code) => parseCode(code.toLowerCase())),
      codes,
    );
  });

  for (const typed of [
    " bcd fg ",
    "BCD-FG",
    "bcd–fg.",
    "ＢＣＤＦＧ",
    "BCD\u200BFG",
    "http://192.168.1.20:2567/p/BCDFG",
    "https://example.org/games/p/bcdfg/?from=chat#top",
    "https://example.org/p/games/p/BCDFG",
    "Join us at https://example.org/p/BCDFG tonight!",
  ]) {
    it(`read "${typed}" as BCDFG`, () => assert.equal(parseCode(typed), "BCDFG"));
  }

  for (const typed of ["", "BCDF", "BCDFGH", "12345", "https://example.org/p/BCDFGH"]) {
    it(`refuse "${typed}"`, () => {
      assert.deepEqual(refusalOf(parseCode(typed)), { code: "code-unreadable", field: "code" });
    });
  }
});
