/** Something that happened in a match. Scenes animate it, and the game log tells it. */
export interface GameEvent {
  readonly kind: string;
}

export interface EventCodec<Event extends GameEvent> {
  pack(event: Event): string;
  unpack(packed: string): Event;
}

type EventFields<Event extends GameEvent> = {
  [Kind in Event["kind"]]: readonly Exclude<keyof Extract<Event, { kind: Kind }>, "kind">[];
};

/**
 * Events travel as JSON arrays, the number of the kind and then the fields in the order given
 * here: `[0,1,[3,4],12]`. That halves their bytes. Add kinds and fields at the end.
 */
export function makeEventCodec<Event extends GameEvent>(
  fields: EventFields<Event>,
): EventCodec<Event> {
  const layouts = Object.entries<readonly PropertyKey[]>(fields);
  return {
    pack(event) {
      const number = layouts.findIndex(([kind]) => kind === event.kind);
      const keys = layouts[number]?.[1] ?? [];
      return JSON.stringify([number, ...keys.map((key): unknown => Reflect.get(event, key))]);
    },
    unpack(packed) {
      const [number, ...values] = JSON.parse(packed) as [number, ...unknown[]];
      const [kind, keys = []] = layouts[number] ?? [];
      return { kind, ...Object.fromEntries(keys.map((key, at) => [key, values[at]])) } as Event;
    },
  };
}

/** What a game gets if it gives no codec. */
export function plainEvents<Event extends GameEvent>(): EventCodec<Event> {
  return {
    pack: (event) => JSON.stringify(event),
    unpack: (packed) => JSON.parse(packed) as Event,
  };
}
