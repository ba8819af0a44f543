/** The built-ins of the language and of the DOM, each by its path from the global object. */
import type { Identifier } from "@mdn/browser-compat-data";
import { isPastFloor, mdn, partsOf } from "./compat.ts";

export interface BuiltIn {
  /** Empty for a global. */
  owner: string;
  name: string;
  /** MDN says so only of the DOM's. */
  isStatic?: boolean;
  isPastFloor: boolean;
  /** Whether the floor lacks its owner too. */
  isOwnerPastFloor: boolean;
}

const GLOBAL_OBJECT = "Window";

export const BUILT_INS: BuiltIn[] = [
  ...partsOf(mdn.javascript["builtins"]),
  ...partsOf(mdn.api),
].flatMap(([name, feature]) => [describe("", name, feature), ...membersOf(name, feature)]);

export function pathOf({ owner, name }: BuiltIn): string {
  return owner ? `${owner}.${name}` : name;
}

function membersOf(owner: string, whole: Identifier): BuiltIn[] {
  return partsOf(whole).flatMap(([key, feature]) => {
    const name = key.replace(/_static$/, "").replace(/^(\w+)_event$/, "on$1");
    // The rest are constructors, symbols, and notes on behaviour.
    if (!/^[a-z][a-z\d]*$/i.test(name) || name === owner.split(".").at(-1)) return [];
    if (owner === GLOBAL_OBJECT) return [describe("", name, feature)];
    const inner = owner === "Intl" && /^[A-Z]/.test(name);
    return [
      { ...describe(owner, name, feature, whole), isStatic: key.endsWith("_static") },
      ...(inner ? membersOf(`${owner}.${name}`, feature) : []),
    ];
  });
}

function describe(owner: string, name: string, feature: Identifier, whole?: Identifier): BuiltIn {
  return { owner, name, isPastFloor: isPastFloor(feature), isOwnerPastFloor: isPastFloor(whole) };
}
