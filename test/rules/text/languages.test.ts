import assert from "node:assert/strict";
import blackjackEn from "../../../games/blackjack/text/en.ts";
import blackjackSv from "../../../games/blackjack/text/sv.ts";
import { en } from "../../../shared/text/en/index.ts";
import { languageFor } from "../../../shared/text/languages.ts";
import { sv } from "../../../shared/text/sv/index.ts";
import { leavesOf } from "../../../testing/sentences.ts";

describe("languageFor", () => {
  it("reads browser tags and POSIX locales, in any case", () => {
    for (const tag of ["sv", "sv-FI", "SV-se", "sv_SE.UTF-8", "sv.UTF-8"]) {
      assert.equal(languageFor([tag]), "sv", tag);
    }
  });

  it("takes the first tag for which there is a language", () => {
    assert.equal(languageFor([undefined, "de", "sv", "en"]), "sv");
    assert.equal(languageFor(["en-US", "sv"]), "en");
  });

  it("falls back to English", () => {
    assert.equal(languageFor([]), "en");
    assert.equal(languageFor([undefined, "", "C", "sva", "constructor"]), "en");
  });
});

describe("languages", () => {
  it("write money by their locale", () => {
    assert.equal(en.format.money(123_450, "GBP"), "£1,234.50");
    assert.equal(sv.format.money(123_450, "SEK"), "1\u00A0234,50\u00A0kr");
  });

  it("write percentages by their locale", () => {
    assert.equal(en.format.percent(0.125, 1), "12.5%");
    assert.equal(sv.format.percent(0.125, 1), "12,5\u00A0%");
  });

  it("write lists by their locale", () => {
    const names = ["Ada", "Ben", "Cy"];
    assert.equal(en.format.names(names), "Ada, Ben and Cy");
    assert.equal(sv.format.names(names), "Ada, Ben och Cy");
    assert.equal(en.format.either(names), "Ada, Ben or Cy");
    assert.equal(sv.format.either(names), "Ada, Ben eller Cy");
  });

  it("write ordinals by their locale", () => {
    const places = [1, 2, 3, 11, 12, 21];
    assert.equal(places.map(en.match.place).join(" "), "1st 2nd 3rd 11th 12th 21st");
    assert.equal(places.map(sv.match.place).join(" "), "1:a 2:a 3:e 11:e 12:e 21:a");
  });

  it("have the same keys all the way down, and indexed arrays of the same length", () => {
    assert.deepEqual(leavesOf(sv), leavesOf(en));
  });

  for (const [name, words] of Object.entries({ en: blackjackEn, sv: blackjackSv })) {
    it(`give Blackjack distinct letters other than a and q in ${name}`, () => {
      const keys = Object.values(words.keys);
      assert.equal(new Set(keys).size, keys.length);
      for (const key of keys) assert.match(key, /^[b-pr-z]$/);
    });
  }

  it("name a refused field in Swedish, or else by its own name", () => {
    const say = (field: string) =>
      sv.refusals["not-in-range"]({ code: "not-in-range", field, min: 1, max: 9 });
    assert.equal(say("age"), "Åldern måste vara ett heltal från 1 till 9.");
    assert.equal(say("laps"), "Värdet för laps måste vara ett heltal från 1 till 9.");
  });
});
