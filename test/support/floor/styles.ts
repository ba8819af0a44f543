/** Finds the CSS that a browser of the floor would drop. */
import type { Identifier } from "@mdn/browser-compat-data";
import {
  find,
  generate,
  parse,
  walk,
  type Block,
  type CssNode,
  type Declaration,
  type Rule,
} from "css-tree";
import { isPastFloor, mdn, partsOf } from "./compat.ts";

const { properties = {}, selectors = {}, types = {}, "at-rules": atRules = {} } = mdn.css;

/** MDN lists these units by family. */
const UNIT_FAMILIES: [RegExp, string][] = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

/** A page that goes without these looks plainer, and works the same. */
const NICETIES = new Set([
  "accent-color",
  "cursor",
  "forced-color-adjust",
  "overscroll-behavior",
  "scrollbar-color",
  "scrollbar-width",
  "resize",
  "text-wrap",
  "-webkit-tap-highlight-color",
]);
/** So it is with these, but a browser drops the whole of a rule that names one. */
const SELECTOR_NICETIES = /:focus-visible|::backdrop/;

/** What is inside `@supports`, or follows a fallback in its own rule, is let through. */
export function stylesPastFloor(css: string): string[] {
  const found: string[] = [];
  walk(parse(css, { parseCustomProperty: true }), (node) => {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Rule" && isOnlyForNiceties(node)) {
      found.push(...inDeclarations(node.block));
      return walk.skip;
    }
    if (node.type === "Block") found.push(...inDeclarations(node));
    const [name, feature] = syntaxOf(node) ?? [];
    if (name && isPastFloor(feature)) found.push(name);
    return undefined;
  });
  return [...new Set(found)];
}

function isOnlyForNiceties({ prelude }: Rule): boolean {
  return (
    prelude.type === "SelectorList" &&
    prelude.children.toArray().every((selector) => SELECTOR_NICETIES.test(generate(selector)))
  );
}

function syntaxOf(node: CssNode): [string, Identifier | undefined] | undefined {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, atRules[node.name]];
    case "Feature":
      return [`@media (${node.name})`, atRules["media"]?.[node.name]];
    case "FeatureRange":
      return ["@media with a range", atRules["media"]?.["range_syntax"]];
    case "PseudoClassSelector":
      if (node.name === "not" && generate(node).includes(",")) {
        return [":not() with a list", selectors["not"]?.["selector_list"]];
      }
      return [`:${node.name}`, selectors[node.name]];
    case "PseudoElementSelector":
      return [`::${node.name}`, selectors[node.name]];
    case "NestingSelector":
      return ["&", selectors["nesting"]];
    case "Nth":
      return node.selector ? [":nth-child(of)", selectors["nth-child"]?.["of_syntax"]] : undefined;
    default:
      return undefined;
  }
}

function inDeclarations({ children }: Block): string[] {
  const understood = new Set<string>();
  return children.toArray().flatMap((node) => {
    if (node.type !== "Declaration" || NICETIES.has(node.property)) return [];
    const [, prefix, property = ""] = /^(-[a-z]+-)?(.*)/.exec(node.property) ?? [];
    const found = isPastFloor(properties[property], prefix) ? [property] : inValue(node);
    if (prefix && found.length > 0) return [];
    // The last of a custom property's values counts, whether it is understood or not.
    if (found.length === 0 && !property.startsWith("--")) understood.add(property);
    return understood.has(property) && !usesVariable(node) ? [] : found;
  });
}

function inValue({ property, value }: Declaration): string[] {
  const found: string[] = [];
  // MDN dates this one's keywords by flex boxes, but it is for grids, which had them first.
  const keywords = property === "place-self" ? undefined : properties[property];
  walk(value, (node) => {
    if (node.type === "Identifier" && isPastFloor(keywords?.[node.name])) {
      found.push(`${property}: ${node.name}`);
    }
    if (node.type === "Function" && isPastFloor(typeNamed(node.name))) found.push(`${node.name}()`);
    if (node.type === "Dimension") {
      const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(node.unit))?.[1];
      if (isPastFloor(types["length"]?.[family ?? node.unit])) found.push(node.unit);
    }
  });
  return found;
}

/** Such a value is read too late for the browser to fall back on an earlier one. */
function usesVariable({ value }: Declaration): boolean {
  return find(value, (node) => node.type === "Function" && node.name === "var") !== null;
}

function typeNamed(name: string): Identifier | undefined {
  return types[name] ?? partsOf(types).find(([, family]) => family[name])?.[1][name];
}
