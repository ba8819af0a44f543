import { Metadata, type ArraySchema, type Schema } from "@colyseus/schema";

type SchemaClass = new () => Schema;
type Slots = Record<string | number, unknown>;

interface Field {
  name: string;
  isList: boolean;
  /** The schema of the field, or of a list's items. Primitives have none. */
  Child: SchemaClass | undefined;
  /** Of a list of text. The library checks a field as it is set, but an item only as it is sent. */
  holdsText: boolean;
}

interface Plan {
  fields: Field[];
  copy: (view: object, shown: unknown[], target: Slots) => void;
}

const plans = new WeakMap<object, Plan>();

/**
 * Keeps a schema equal to a plain view, touching only what differs, so that patches stay small.
 * It compares with a plain copy of its own, since reading a schema is slow, and by `Object.is`,
 * since `===` fetches a string from memory even to compare it with itself.
 */
export class Mirror {
  readonly target: Slots;
  private readonly copy: Plan["copy"];
  /** By field: a primitive, a child's mirror, or a list of either. */
  private readonly shown: unknown[];
  private frozenView: object | undefined;

  constructor(target: Schema) {
    const { fields, copy } = planFor(target);
    this.target = target as unknown as Slots;
    this.copy = copy;
    this.shown = fields.map(({ name, isList, Child }) => {
      // A schema may come with its children made.
      const made = Child && !isList ? (this.target[name] as Schema | undefined) : undefined;
      return isList ? [] : made && new Mirror(made);
    });
  }

  /** Call it once a patch: a list that shrinks and regrows within one has its `""` and `0` garbled. */
  show(view: object): void {
    // Freezing a view promises that nothing in it will change.
    if (view === this.frozenView) return;
    this.frozenView = Object.isFrozen(view) ? view : undefined;
    this.copy(view, this.shown, this.target);
  }
}

function showList(field: Field, items: unknown[], shown: unknown[], target: Slots): void {
  const { name, Child, holdsText } = field;
  const list = (): ArraySchema<unknown> => target[name] as ArraySchema<unknown>;
  for (; shown.length > items.length; shown.pop()) list().pop();
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (holdsText && typeof item !== "string") throw new TypeError(`${name}[${at}] is not text`);
    if (at === shown.length) list().push(replace(shown, at, item, Child));
    else if (!keeps(shown, at, item)) list()[at] = replace(shown, at, item, Child);
  }
}

/** Whether what is in the slot can stay: the same primitive, or a child that is brought up to date. */
function keeps(shown: unknown[], at: number, value: unknown): boolean {
  const current = shown[at];
  if (Object.is(current, value)) return true;
  if (typeof current !== "object" || value === undefined) return false;
  (current as Mirror).show(value as object);
  return true;
}

/** Gives what the schema's slot must be set to. */
function replace(shown: unknown[], at: number, value: unknown, Child?: SchemaClass): unknown {
  if (!Child || value === undefined) return (shown[at] = value);
  const child = new Mirror(new Child());
  child.show(value as object);
  shown[at] = child;
  return child.target;
}

function planFor({ constructor }: Schema): Plan {
  let plan = plans.get(constructor);
  if (!plan) {
    const types = Metadata.getFields(constructor) as Slots;
    const fields = Object.entries(types).map(([name, type]) => {
      const itemType = (type as { array?: unknown }).array;
      const inner = itemType ?? type;
      const Child = typeof inner === "function" ? (inner as SchemaClass) : undefined;
      return { name, isList: itemType !== undefined, Child, holdsText: itemType === "string" };
    });
    plans.set(constructor, (plan = { fields, copy: compileCopy(fields) }));
  }
  return plan;
}

/**
 * Writes the loop over a schema's fields out, a line for each. One loop for all schemas would look
 * every name up anew. Nothing but the fields' names, quoted, goes into the code.
 */
function compileCopy(fields: Field[]): Plan["copy"] {
  const lines = fields.map(({ name, isList, Child }, at) => {
    const key = JSON.stringify(name);
    const [value, slot] = [`view[${key}]`, `target[${key}]`];
    if (isList) return `showList(fields[${at}], ${value}, shown[${at}], target);`;
    if (!Child) return `if (!Object.is(${value}, shown[${at}])) ${slot} = shown[${at}] = ${value};`;
    return `if (!keeps(shown, ${at}, ${value})) ${slot} = replace(shown, ${at}, ${value}, fields[${at}].Child);`;
  });
  const code = `"use strict"; return (view, shown, target) => {\n${lines.join("\n")}\n};`;
  // oxlint-disable-next-line typescript/no-implied-eval
  const make = new Function("fields", "showList", "keeps", "replace", code);
  return Reflect.apply(make, undefined, [fields, showList, keeps, replace]) as Plan["copy"];
}
