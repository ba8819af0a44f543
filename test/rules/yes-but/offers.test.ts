import assert from "node:assert/strict";
import en from "../../../games/yes-but/rules/prompts/en.ts";
import sv from "../../../games/yes-but/rules/prompts/sv.ts";
import { withoutBut, wordingOf } from "../../../games/yes-but/text/wording.ts";
import { parseText } from "../../../shared/typed/text.ts";

describe("Yes, But: the offers", () => {
  for (const [language, offers, but] of [
    ["en", en, "but"],
    ["sv", sv, "men"],
  ] as const) {
    it(`are at least 200 in ${language}, no two with the same words`, () => {
      const words = new Set(offers.map((it) => it.toLowerCase().replace(/[^\p{L}\d]/gu, "")));
      assert.equal(words.size, offers.length);
      assert.ok(offers.length >= 200);
    });

    it(`each end in a blank in ${language}, and are what a guest could have typed`, () => {
      for (const offer of offers) {
        assert.match(offer, new RegExp(`^[^_]+ ${but} ___$`));
        assert.equal(parseText(offer, "prompt"), offer);
      }
    });
  }

  it("get one but, however a guest has ended theirs", () => {
    for (const ending of ["", ".", ", but ___", " BUT...", ", but", " – but…"]) {
      assert.deepEqual(wordingOf(`Free cake${ending}`, "en"), { lead: "Free cake", but: "but" });
    }
    assert.deepEqual(wordingOf("Gratis tårta, men ___", "en").but, "men");
    assert.equal(wordingOf("An army of gingerbread men", "en").lead, "An army of gingerbread men");
  });

  it("get no second but from a catch that starts with one", () => {
    assert.equal(withoutBut("But, it is stale", "but"), "it is stale");
    assert.equal(withoutBut("butter is extra", "but"), "butter is extra");
    assert.equal(withoutBut("but", "but"), "but");
  });
});
