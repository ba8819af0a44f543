/** Finds built-ins past the floor in TypeScript, where the compiler knows what each name means. */
import type { Node, SourceFile } from "typescript/ast";
import * as is from "typescript/ast/is";
import { API, type Checker, type Symbol as Meaning } from "typescript/sync";
import { BUILT_INS, pathOf } from "./built-ins.ts";

const STANDARD_LIBRARY = /\/lib\.[\w.]+\.d\.ts$/;

/** Each as `Owner.name`, or as a global's name. */
export function builtInsInSources(tsconfig: string): string[] {
  const api = new API();
  try {
    const [project] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects();
    const { program, checker } = project!;
    const meanings = program
      .getSourceFileNames()
      // The dev page is for a programmer's browser, and no player gets it.
      .filter((name) => !/node_modules|\.d\.ts$|\/polyfills\/|\/client\/dev\//.test(name))
      .flatMap((name) => meaningsIn(program.getSourceFile(name)!, checker));
    return [...new Set([...new Set(meanings)].flatMap(pathIfPastFloor))];
  } finally {
    api.close();
  }
}

function meaningsIn(file: SourceFile, checker: Checker): Meaning[] {
  const names: Node[] = [];
  const unpacked: (Meaning | undefined)[] = [];
  const visit = (node: Node): void => {
    if (is.isTypeReferenceNode(node)) return;
    if (is.isIdentifier(node)) names.push(node);
    if (is.isBindingElement(node) && is.isObjectBindingPattern(node.parent)) {
      const [key, type] = [node.propertyName ?? node.name, checker.getTypeAtLocation(node.parent)];
      if (key && type && is.isIdentifier(key)) {
        unpacked.push(checker.getPropertyOfType(type, key.text));
      }
    }
    node.forEachChild(visit);
  };
  visit(file);
  return [...checker.getSymbolAtLocation(names), ...unpacked].filter((it) => it !== undefined);
}

function pathIfPastFloor(meaning: Meaning): string[] {
  if (!meaning.declarations.some(({ path }) => STANDARD_LIBRARY.test(path))) return [];
  const owner = meaning.getParent()?.name.replace(/^Readonly|Constructor$|^Window$/, "") ?? "";
  const namesakes = BUILT_INS.filter(({ name }) => name === meaning.name);
  // The compiler has mixins and nameless types, which MDN does not.
  const isKnown = BUILT_INS.some((it) => it.owner === owner);
  const meant = isKnown ? namesakes.filter((it) => it.owner === owner) : namesakes;
  return meant.every((it) => it.isPastFloor) ? meant.slice(0, 1).map(pathOf) : [];
}
