/** Makes a new browser lack every built-in that any browser of the floor lacks. */
import { BUILT_INS } from "./built-ins.ts";
import { mdn } from "./compat.ts";

/** From the global object. Members come first, while their owners can still be reached. */
const DOOMED = BUILT_INS.filter((it) => it.isPastFloor)
  .flatMap(({ owner, name, isStatic }) => {
    if (!owner) return [[name]];
    const path = owner.split(".");
    const [onOwner, onPrototype] = [
      [...path, name],
      [...path, "prototype", name],
    ];
    if (owner in mdn.api) return [isStatic ? onOwner : onPrototype];
    return [onOwner, onPrototype];
  })
  .toSorted((one, other) => other.length - one.length);

/** To be run in a page before any other. */
export const AGEING_SCRIPT = `(${age.toString()})(${JSON.stringify(DOOMED)});`;

function age(doomed: string[][]): void {
  const unnamed = { TypedArray: Object.getPrototypeOf(Int8Array) as unknown };
  for (const path of doomed) {
    const name = path.pop()!;
    let owner: unknown = path[0] === "TypedArray" ? unnamed : globalThis;
    for (const step of path) owner = (owner as Record<string, unknown> | undefined)?.[step];
    if (owner) Reflect.deleteProperty(owner, name);
  }

  // An option is no built-in, so the list does not have this one.
  // oxlint-disable-next-line typescript/unbound-method -- It is called on each target in turn.
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (this: unknown, type, listener, options) {
    const known = typeof options === "object" ? { ...options, signal: undefined } : options;
    add.call(this ?? window, type, listener, known);
  };
}
