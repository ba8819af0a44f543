import { isolate, itemAt } from "#kit/rules";
import type { Moment, MutinyEvent } from "../rules/events.ts";
import { cupPlaces, pointsOf } from "../rules/racer.ts";
import type en from "./en.ts";

type Words = typeof en;

/** With more culprits than this, only the first is named. */
const MOST_NAMED = 2;

export interface Joke {
  setUp: string;
  punchline: string;
}

export function jokeOf(words: Words, moment: Moment, names: readonly string[]): Joke {
  const victim = itemAt(names, moment.seat);
  const all = moment.culprits.map((seat) => itemAt(names, seat));
  const named = all.length > MOST_NAMED ? [itemAt(all, 0), words.others(all.length - 1)] : all;
  return {
    setUp: all.length > 0 ? words.hit(named, victim, moment.knock) : words.unhit(victim),
    punchline: words.punchlines[moment.twist](moment),
  };
}

export function tellMutiny(words: Words, event: MutinyEvent, names: readonly string[]): string {
  if (event.kind === "landing") {
    const { seat, shot, landed } = event;
    return shot
      ? words.fired(itemAt(names, seat), shot.pips, itemAt(names, shot.target), landed)
      : words.heldFire(itemAt(names, seat), landed);
  }
  if (event.kind === "moment") {
    const { setUp, punchline } = jokeOf(words, event, names);
    return `${setUp} ${punchline.replace("…", "")}`;
  }
  if (event.kind !== "standings") return "";
  const places = cupPlaces(event.racers);
  const lines = event.racers
    .map((racer, seat) => ({ racer, name: itemAt(names, seat), place: itemAt(places, seat) }))
    .toSorted((one, other) => one.place - other.place)
    .map(({ racer, name }) => `${isolate(name)} ${pointsOf(racer)}`);
  return `${words.cup}: ${lines.join(", ")}.`;
}
