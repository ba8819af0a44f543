import { Metadata, type ArraySchema, type Schema } from "@colyseus/schema";

type SchemaClass = new () => Schema;
type Slots = Record<string | number, unknown>;
type Accessors = { __lookupSetter__(name: string): Field["set"] };

interface Field {
  name: string;
  isList: boolean;
  /** The schema of the field, or of a list's items. Primitives have none. */
  Child: SchemaClass | undefined;
  /** Of a list of text. The library checks a field as it is set, but an item only as it is sent. */
  holdsText: boolean;
  /** Assigning by a name that varies would look this up every time, and slowly. */
  set: (this: Slots, value: unknown) => void;
}

const fieldsByClass = new WeakMap<object, Field[]>();

/**
 * Keeps a schema equal to a plain view, touching only what differs, so that patches stay small.
 * It compares with a plain copy of its own, since reading a schema is slow.
 */
export class Mirror {
  private readonly target: Slots;
  private readonly fields: Field[];
  /** By field: a primitive, a child's mirror, or a list of either. */
  private readonly shown: unknown[];
  private frozenView: object | undefined;

  constructor(target: Schema) {
    this.target = target as unknown as Slots;
    this.fields = fieldsOf(target);
    this.shown = this.fields.map(({ name, isList, Child }) => {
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
    const { target, fields, shown } = this;
    for (let at = 0; at < fields.length; at++) {
      const field = fields[at] as Field;
      const value = (view as Slots)[field.name];
      if (field.isList) this.showList(field, shown[at] as unknown[], value as unknown[]);
      else if (!Mirror.keeps(shown, at, value)) {
        field.set.call(target, Mirror.replace(shown, at, value, field.Child));
      }
    }
  }

  private showList({ name, Child, holdsText }: Field, shown: unknown[], items: unknown[]): void {
    const list = (): ArraySchema<unknown> => this.target[name] as ArraySchema<unknown>;
    for (; shown.length > items.length; shown.pop()) list().pop();
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      if (holdsText && typeof item !== "string") throw new TypeError(`${name}[${at}] is not text`);
      if (at === shown.length) list().push(Mirror.replace(shown, at, item, Child));
      else if (!Mirror.keeps(shown, at, item)) list()[at] = Mirror.replace(shown, at, item, Child);
    }
  }

  /** Whether what is in the slot can stay: the same primitive, or a child that is brought up to date. */
  private static keeps(shown: unknown[], at: number, value: unknown): boolean {
    const current = shown[at];
    if (typeof current !== "object" || value === undefined) return current === value;
    (current as Mirror).show(value as object);
    return true;
  }

  /** Gives what the schema's slot must be set to. */
  private static replace(
    shown: unknown[],
    at: number,
    value: unknown,
    Child?: SchemaClass,
  ): unknown {
    if (!Child || value === undefined) return (shown[at] = value);
    const child = new Mirror(new Child());
    child.show(value as object);
    shown[at] = child;
    return child.target;
  }
}

function fieldsOf({ constructor }: Schema): Field[] {
  let fields = fieldsByClass.get(constructor);
  if (!fields) {
    const types = Metadata.getFields(constructor) as Slots;
    fields = Object.entries(types).map(([name, type]) => {
      const itemType = (type as { array?: unknown }).array;
      const inner = itemType ?? type;
      const Child = typeof inner === "function" ? (inner as SchemaClass) : undefined;
      const set = (constructor.prototype as Accessors)["__lookupSetter__"](name);
      return { name, isList: itemType !== undefined, Child, holdsText: itemType === "string", set };
    });
    fieldsByClass.set(constructor, fields);
  }
  return fields;
}
