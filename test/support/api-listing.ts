/** Every name that a game may rely on, a line each, read from the sources and the build. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseSync } from "vite";
import type { Loans } from "../../cli/build/borrowing.ts";
import { ROOT } from "../../scripts/prepare.js";

const ENTRIES = {
  rules: "shared/kit/api.ts",
  screen: "client/kit/api.ts",
  testing: "testing/api.ts",
};

/** What a game fills in or is handed, though it never has to name it. */
const UNNAMED: [file: string, stable: string[], experimental: string[]][] = [
  ["shared/kit/contract.ts", ["Box", "Phase", "Ballot"], ["LiveGame"]],
  ["shared/kit/sentences.ts", ["GameSentences", "OptionSentences"], []],
  ["client/kit/contract.ts", ["TurnScreen"], ["LiveScreen"]],
  ["testing/start-match.ts", ["TestTable"], []],
  ["testing/secrets/check.ts", ["Secrecy"], []],
];

const marked = (line: string) => `${line} (experimental)`;

export function listApi(): string[] {
  const loans = JSON.parse(readFileSync(join(ROOT, "dist/kit/loans.json"), "utf8")) as Loans;
  return [
    ...Object.entries(ENTRIES).flatMap(([entry, file]) =>
      exportsOf(join(ROOT, file), `${entry}: `),
    ),
    ...UNNAMED.flatMap(([file, stable, experimental]) => {
      const list = (name: string) => {
        const fields = fieldsOf(join(ROOT, file), name);
        assert.ok(fields.length > 0, `${file} has no interface ${name}`);
        return fields.map((field) => `contract: ${name}.${field}`);
      };
      return [...stable.flatMap(list), ...experimental.flatMap(list).map(marked)];
    }),
    ...Object.keys(loans.libraries).map((name) => `library: ${name}`),
  ];
}

/** With the members of a namespace, and the fields of an interface. */
function exportsOf(file: string, prefix: string): string[] {
  const source = readFileSync(file, "utf8");
  const experimentalFrom = /^\/\/ EXPERIMENTAL/m.exec(source)?.index ?? Infinity;
  const entries = parseSync(file, source).module.staticExports.flatMap((it) => it.entries);
  return entries.flatMap(({ exportName, importName, moduleRequest, isType, start }) => {
    const name = exportName.name ?? assert.fail(`${file} must name all that it exports`);
    const from = join(dirname(file), moduleRequest?.value ?? "");
    const isOwn = moduleRequest?.value.startsWith(".");
    const line = `${prefix}${isType ? "type " : ""}${name}`;
    const fields = isType && isOwn ? fieldsOf(from, importName.name ?? name) : [];
    const members = importName.name === null && isOwn ? exportsOf(from, `${line}.`) : [];
    const all = [line, ...members, ...fields.map((field) => `${line}.${field}`)];
    return start > experimentalFrom ? all.map(marked) : all;
  });
}

/** With those that it inherits within its file. One that may be left out ends in `?`. */
function fieldsOf(file: string, name: string): string[] {
  const { body } = parseSync(file, readFileSync(file, "utf8")).program;
  return body.flatMap((statement) => {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (node?.type !== "TSInterfaceDeclaration" || node.id.name !== name) return [];
    const inherited = node.extends.flatMap(({ expression }) =>
      expression.type === "Identifier" ? fieldsOf(file, expression.name) : [],
    );
    const own = node.body.body.flatMap((member) =>
      "key" in member && member.key.type === "Identifier"
        ? `${member.key.name}${member.optional ? "?" : ""}`
        : [],
    );
    return [...inherited, ...own];
  });
}
