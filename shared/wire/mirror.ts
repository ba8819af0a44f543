import { Metadata, type ArraySchema, type Schema } from "@colyseus/schema";

type SchemaClass = new () => Schema;
type Slots = Record<string | number, unknown>;

interface Field {
  name: string;
  isList: boolean;
  /** The schema of the field, or of a list's items. Primitives have none. */
  Child: SchemaClass | undefined;
}

const fieldsByClass = new WeakMap<object, Field[]>();

/**
 * Makes a schema equal a plain view, touching only what differs, so that patches stay small.
 * Call it once a patch: a list that shrinks and regrows within one has its `""` and `0` garbled.
 */
export function mirror(target: Schema, view: object): void {
  const slots = target as unknown as Slots;
  for (const { name, isList, Child } of fieldsOf(target)) {
    const value = (view as Slots)[name];
    if (isList) mirrorList(slots[name] as ArraySchema<unknown>, value as unknown[], Child);
    else mirrorSlot(slots, name, value, Child);
  }
}

function mirrorList(list: ArraySchema<unknown>, items: unknown[], Child?: SchemaClass): void {
  while (list.length > items.length) list.pop();
  for (const [index, item] of items.entries()) {
    if (index < list.length) mirrorSlot(list as unknown as Slots, index, item, Child);
    else list.push(Child ? makeChild(Child, item) : item);
  }
}

function mirrorSlot(slots: Slots, key: string | number, value: unknown, Child?: SchemaClass): void {
  const current = slots[key];
  if (current === value) return;
  if (!Child || value === undefined) slots[key] = value;
  else if (current === undefined) slots[key] = makeChild(Child, value);
  else mirror(current as Schema, value as object);
}

function makeChild(Child: SchemaClass, value: unknown): Schema {
  const child = new Child();
  mirror(child, value as object);
  return child;
}

function fieldsOf({ constructor }: Schema): Field[] {
  let fields = fieldsByClass.get(constructor);
  if (!fields) {
    const types = Metadata.getFields(constructor) as Slots;
    fields = Object.entries(types).map(([name, type]) => {
      const itemType = (type as { array?: unknown }).array;
      const inner = itemType ?? type;
      const Child = typeof inner === "function" ? (inner as SchemaClass) : undefined;
      return { name, isList: itemType !== undefined, Child };
    });
    fieldsByClass.set(constructor, fields);
  }
  return fields;
}
