/** A round, from its prompts to its last reveal. Each step that ends a beat begins the next. */
import { itemAt, range, refuse, type Random, type Refused, type Seat } from "#kit/rules";
import type { LostAction } from "./actions.ts";
import type { LostEvent } from "./events.ts";
import { openGallery } from "./gallery.ts";
import { begin, isBy, itemInHand, pickersOf, type Item, type Office } from "./office.ts";
import { payOut, verdictOf } from "./points.ts";
import { fillCounter, sortShelf, toLabelBy } from "./rota.ts";

type Outcome = LostEvent[] | Refused;

export function deal(office: Office, prompts: readonly string[]): LostEvent[] {
  office.players.forEach((player, seat) => {
    player.prompt = itemAt(prompts, seat);
  });
  begin(office, "draw");
  return [{ kind: "round", round: office.round }];
}

export function takeDrawing(office: Office, seat: Seat, action: LostAction): Outcome {
  if (action.kind !== "draw") return refuse({ code: "illegal-action" });
  const { strokes, isBot = false } = action;
  office.answered.push(seat);
  if (strokes.length === 0) return [];
  const drawing = { artist: { seat, isBot }, prompt: itemAt(office.players, seat).prompt, strokes };
  office.drawings.push(drawing);
  office.shelf.push(drawing);
  return [];
}

export function closeDrawing(office: Office, random: Random): LostEvent[] {
  sortShelf(office, random);
  return moveOn(office, random);
}

export function takeLabel(office: Office, seat: Seat, action: LostAction): Outcome {
  if (action.kind !== "label" && action.kind !== "pass") return refuse({ code: "illegal-action" });
  office.answered.push(seat);
  if (action.kind === "pass") return [];
  const { text, isBot = false } = action;
  const { labels } = itemAt(office.counter, toLabelBy(office, seat));
  const same = labels.find((label) => label.text === text);
  if (same) same.writers.push({ seat, isBot });
  else labels.push({ text, writers: [{ seat, isBot }] });
  return [];
}

export function openGuessing(office: Office, random: Random): LostEvent[] {
  const { labels, drawing } = itemInHand(office);
  labels.push({ text: drawing.prompt, writers: [] });
  random.shuffle(labels);
  // With no false label there is nothing to guess.
  if (labels.length === 1) return openReveal(office);
  begin(office, "guess");
  return [];
}

export function takeGuess(office: Office, seat: Seat, action: LostAction): Outcome {
  if (action.kind !== "guess") return refuse({ code: "illegal-action" });
  const { choice, isBot = false } = action;
  const { labels, guesses } = itemInHand(office);
  const label = labels[choice];
  if (!label) return refuse({ code: "illegal-action" });
  if (isBy(label, seat)) return refuse({ code: "own-choice" });
  office.answered.push(seat);
  guesses.push({ seat, isBot, choice });
  return [];
}

export function openReveal(office: Office): LostEvent[] {
  office.untold = tellingOrder(itemInHand(office));
  return tellNext(office);
}

/** The false labels that fooled somebody, building up to the best, and then the truth. */
function tellingOrder(item: Item): number[] {
  const truth = item.labels.findIndex(({ writers }) => writers.length === 0);
  const fooled = (choice: number): number => pickersOf(item, choice).length;
  const lies = range(item.labels.length).filter((it) => it !== truth && fooled(it) > 0);
  return [...lies.toSorted((one, other) => fooled(one) - fooled(other)), truth];
}

function tellNext(office: Office): LostEvent[] {
  const { makers, pickers } = verdictOf(office);
  const seats = makers.map(({ seat }) => seat);
  const isLie = office.untold.length > 1;
  begin(office, isLie ? "lie" : "truth");
  return [
    isLie
      ? { kind: "lie", writers: seats, fooled: pickers }
      : { kind: "truth", artist: itemAt(seats, 0), finders: pickers },
  ];
}

/** Points are paid as a verdict ends, so that no phone has them before the TV has shown them. */
export function closeVerdict(office: Office, random: Random): LostEvent[] {
  payOut(office);
  office.untold.shift();
  if (office.untold.length > 0) return tellNext(office);
  office.counter.shift();
  return office.counter.length > 0 ? openGuessing(office, random) : moveOn(office, random);
}

function moveOn(office: Office, random: Random): LostEvent[] {
  if (office.shelf.length > 0) {
    fillCounter(office, random);
    begin(office, "label");
    const artists = office.counter.map(({ drawing }) => drawing.artist.seat);
    return [{ kind: "handed-in", artists }];
  }
  if (office.round < office.options.rounds) begin(office, "standings");
  else openGallery(office, random);
  return [];
}

export function closeRound(office: Office): LostEvent[] {
  office.round++;
  begin(office, "dealing");
  return [];
}
