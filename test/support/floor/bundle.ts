/** Finds built-ins past the floor in built code, libraries and all. It has only names to go by. */
import { parseSync, Visitor, type ESTree } from "vite";
import { BUILT_INS, pathOf } from "./built-ins.ts";

const GLOBAL_OBJECTS = new Set(["window", "globalThis", "self"]);
const OWNERS: Record<string, string> = { navigator: "Navigator", document: "Document" };

const PAST_FLOOR = BUILT_INS.filter((it) => it.isPastFloor);
const PATHS = new Set(PAST_FLOOR.map(pathOf));
const OLD_NAMES = new Set(BUILT_INS.filter((it) => !it.isPastFloor).map(({ name }) => name));
/** A method of something that the floor lacks whole is found by how that is got. */
const METHODS = new Set(
  PAST_FLOOR.filter(({ owner, isOwnerPastFloor }) => owner && owner !== "CSS" && !isOwnerPastFloor)
    .map(({ name }) => name)
    .filter((name) => !OLD_NAMES.has(name)),
);

/** Globals and their members by path, and methods of anything else as `.name`. */
export function builtInsInBundle(code: string): string[] {
  const found = new Set<string>();
  const notGlobal = new Set<ESTree.Node>();
  const notePath = (path: string) => PATHS.has(path) && found.add(path);
  const noteKey = ({ key }: { key: ESTree.Node }) => void notGlobal.add(key);

  new Visitor({
    Property: noteKey,
    PropertyDefinition: noteKey,
    MethodDefinition: noteKey,
    Identifier(node) {
      if (!notGlobal.has(node)) notePath(node.name);
    },
    MemberExpression(node) {
      if (node.computed) return;
      const owner = node.object.type === "Identifier" ? node.object.name : "";
      if (!GLOBAL_OBJECTS.has(owner)) notGlobal.add(node.property);
      notePath(`${OWNERS[owner] ?? owner}.${node.property.name}`);
    },
    CallExpression({ callee }) {
      if (callee.type !== "MemberExpression" || callee.computed) return;
      const { object, property } = callee;
      const owner = object.type === "Identifier" ? (OWNERS[object.name] ?? object.name) : "";
      if (METHODS.has(property.name) && !PATHS.has(`${owner}.${property.name}`)) {
        found.add(`.${property.name}`);
      }
    },
  }).visit(parseSync("script.js", code).program);
  return [...found];
}
