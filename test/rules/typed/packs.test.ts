import assert from "node:assert/strict";
import fc from "fast-check";
import { parsePack, writePack } from "../../../client/ui/lobby/prompts/pack-file.ts";
import { range } from "../../../shared/lists.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { SEEDED } from "../seeded.ts";

const [FLY, CATS, GOOSE] = ["You can fly, but ___", "1,000 cats; all yours", "En gås på is"];
const PROMPTS = [FLY, CATS, GOOSE];

function read(file: string): unknown {
  const pack = parsePack(file);
  return isRefused(pack) ? pack.refusal : pack.prompts.map(({ text }) => text);
}

const each = (row: (prompt: string, number: number) => string): string =>
  PROMPTS.map((prompt, at) => `${row(prompt, at + 1)}\n`).join("");

const LIST = each((it) => it);

const AS_SAVED = {
  "one prompt a line": LIST,
  "Windows' line ends": LIST.replaceAll("\n", "\r\n"),
  "an old Mac's line ends": LIST.replaceAll("\n", "\r"),
  "mixed line ends, and none at the end": `${FLY}\r\n${CATS}\n${GOOSE}`,
  "a byte-order mark": `\uFEFF"Prompt"\n${LIST}`,
  "empty rows": `\n\n${FLY}\n\n${CATS}\n;;\n,,\n""\n \t\n${GOOSE}\n\n`,
  "spaces round each": each((it) => `  ${it} `),
  "quotes round each": each((it) => `"${it}"`),
  "empty columns on both sides": each((it) => `;"${it}";;`),
  "empty columns in quotes": each((it) => `"${it}","",""`),
  numbers: each((it, number) => `${number}. ${it}`),
  bullets: each((it) => `- ${it}`),
  "a code fence round it": `\`\`\`text\n${LIST}\`\`\`\n`,
  "a header": `Prompt\n${LIST}`,
  "a Swedish header": `UPPGIFTER;\n${LIST}`,
  "a title that stands apart": `Christmas at ours\n\n${LIST}`,
  "a title that says what it is": `Our best prompts\n${LIST}`,
  "comments at the top": `# Christmas\n# From Ada\n${LIST}`,
  commas: `No,Prompt,By\n${each((it, number) => `${number},"${it}",Ada`)}`,
  "a space after each comma": `No, Prompt\n${each((it, number) => `${number}, "${it}"`)}`,
  semicolons: `Prompt;By\n${FLY};Ada\n"${CATS}";Bo\n${GOOSE}\n`,
  tabs: `By\tPrompt\n${each((it) => `Ada\t${it}`)}`,
  "Excel's sep=": `sep=;\nPrompt;By\n${each((it) => `"${it}";Ada`)}`,
  "titles above a table": `Christmas, at ours\nFrom Ada;\n\nPrompt;By\n${each((it) => `"${it}";`)}`,
};

describe("A pack's file", () => {
  for (const [form, file] of Object.entries(AS_SAVED)) {
    it(`is read with ${form}`, () => assert.deepEqual(read(file), PROMPTS));
  }

  it("keeps a prompt's own quotation marks, and words that may head a column", () => {
    const own = ["Questions, but ___", '"Free" lunch', 'A "yes," at last', 'A 12" record'];
    assert.deepEqual(read(own.join("\n")), own);
    assert.deepEqual(read('"A ""free"" lunch"'), ['A "free" lunch']);
  });

  it("names the titles that it leaves out, and the line of each prompt", () => {
    assert.deepEqual(parsePack('Christmas;\nPrompt;By\n\n"Two\nlines";Ada\nLast;Bo'), {
      titles: ["Christmas"],
      prompts: [
        { line: 4, text: "Two\nlines" },
        { line: 6, text: "Last" },
      ],
    });
  });

  it("is refused at the line that could be misread", () => {
    for (const row of ["A cat;Ada", "A cat,Ada", "A cat\tAda", "2,A cat", '"A cat","Ada"']) {
      assert.deepEqual(read(`A dog\n${row}`), { code: "pack-columns", line: 2 }, row);
    }
    assert.deepEqual(read(`Prompt,By\n\n${FLY},Ada`), { code: "pack-columns", line: 3 });
    assert.deepEqual(read('A dog\n"A cat\nA cow'), { code: "pack-quotes", line: 2 });
    assert.deepEqual(read('Prompt,By\nA dog\n"A cat,Ada\nA cow'), { code: "pack-quotes", line: 3 });
  });

  it("is refused if it is empty, is no text, or has more than 1,000 prompts", () => {
    for (const file of ["", "\n;;\n", "Prompt;By\n;Ada"]) {
      assert.deepEqual(read(file), { code: "pack-empty" });
    }
    for (const file of [Buffer.from(GOOSE, "latin1").toString(), "PK\u0003\u0004\0\0"]) {
      assert.deepEqual(read(file), { code: "pack-not-text" });
    }
    const many = range(1001).map((at) => `Cat ${at}`);
    assert.deepEqual(read(many.slice(1).join("\n")), many.slice(1));
    assert.deepEqual(read(many.join("\n")), { code: "pack-too-long", count: 1001, limit: 1000 });
  });

  it("is saved so that a spreadsheet takes nothing for a formula, a number or a date", () => {
    assert.equal(
      writePack("Prompt", ["=1+1", "@home", "007", "May 4", 'A "cat", wet']),
      `\uFEFF"Prompt"\r\n"'=1+1"\r\n"'@home"\r\n"'007"\r\n"'May 4"\r\n"A ""cat"", wet"\r\n`,
    );
  });

  it("gives back whatever was saved in it", () => {
    const unit = fc.constantFrom("a", "Prompt", "1. ", "- ", ...`",;' =#:`.split(""));
    const prompt = fc.string({ unit, minLength: 1, maxLength: 6 }).map((it) => it.trim() || "a");
    const property = fc.property(fc.array(prompt, { minLength: 1, maxLength: 4 }), (prompts) =>
      assert.deepEqual(read(writePack("Prompt", prompts)), prompts),
    );
    fc.assert(property, { ...SEEDED, numRuns: 2000 });
  });
});
