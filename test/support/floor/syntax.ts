/** Finds script syntax that a browser of the floor cannot read. */
import { parseSync, transformWithOxc, Visitor, type ESTree } from "vite";
import { FLOOR_TARGETS } from "../../../scripts/gate-plugin.ts";

/** The lines that would have to change for the floor, and the patterns that it would throw at. */
export async function syntaxPastFloor(code: string): Promise<string[]> {
  const whole = [code, ...patternsMadeAtRunTime(code)].join(";\n");
  const [asItIs = [], lowered] = await Promise.all(
    ["esnext", FLOOR_TARGETS].map(async (target) =>
      (await transformWithOxc(whole, "script.js", { target })).code.split("\n"),
    ),
  );
  const kept = new Set(lowered);
  return asItIs.filter((line) => !kept.has(line));
}

/** As literals. The build "lowers" a pattern by passing it to `RegExp`, which only throws later. */
function patternsMadeAtRunTime(code: string): string[] {
  const patterns: string[] = [];
  const note = ({ callee, arguments: given }: ESTree.CallExpression | ESTree.NewExpression) => {
    if (callee.type !== "Identifier" || callee.name !== "RegExp") return;
    const [source, flags] = given.map(stringIn);
    if (source) patterns.push(String(new RegExp(source, flags)));
  };
  const { program } = parseSync("script.js", code);
  new Visitor({ CallExpression: note, NewExpression: note }).visit(program);
  return patterns;
}

function stringIn(node: ESTree.Argument): string | undefined {
  if (node.type === "Literal") return typeof node.value === "string" ? node.value : undefined;
  if (node.type !== "TemplateLiteral" || node.expressions.length > 0) return undefined;
  return node.quasis[0]?.value.cooked ?? undefined;
}
