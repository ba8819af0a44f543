import { LENT } from "../../shared/match/added-games.ts";

/** `dist/kit/loans.json`, which the host's own build writes. */
export interface Loans {
  /** The oldest browsers that the host serves. */
  targets: string[];
  /** The names that each library exports. */
  libraries: Record<string, string[]>;
}

/** Stands in for a library, with the host's own exports. A bundler drops those that go unused. */
export function borrowingModule(library: string, { libraries }: Loans): string {
  const exports = (libraries[library] ?? []).map(
    (name) => `export const ${name} = /* @__PURE__ */ $borrow("${name}");`,
  );
  return `function $borrow(name) {
  const lent = globalThis[Symbol.for("${LENT}")]?.["${library}"];
  return lent ? lent[name] : function () {
    throw new Error(name + " from ${library} works only where Game Night has loaded it");
  };
}
${exports.join("\n")}
`;
}
