/** Who writes for which offer, and which catch is then shown. */
import { isRefused, isSameName, itemAt, parseText, refuse } from "#kit/rules";
import type { Random, Refused, Seat } from "#kit/rules";
import { STOCK_CATCHES } from "./bot.ts";
import { seatsIn, type Action, type Group, type Pitch, type Show } from "./show.ts";

const MOST_OFFERS = 10;

/** Once anybody has to share an offer, everybody does, so that all have the same chance. */
export function offersFor(players: number): number {
  return players <= MOST_OFFERS ? players : Math.min(MOST_OFFERS, Math.floor(players / 2));
}

export function formGroups(show: Show, offers: readonly string[], random: Random): Group[] {
  const lots = random.shuffle(seatsIn(show));
  return offers.map((offer, number) => ({
    offer,
    members: seatsIn(show).filter((seat) => itemAt(lots, seat) % offers.length === number),
    catches: [],
  }));
}

export function groupOf({ groups }: Show, seat: Seat): Group {
  return itemAt(
    groups,
    groups.findIndex(({ members }) => members.includes(seat)),
  );
}

export function stillWriting(show: Show): Seat[] {
  const done = new Set(show.groups.flatMap(({ catches }) => catches.map(({ seat }) => seat)));
  return seatsIn(show).filter((seat) => !done.has(seat));
}

export function parseAction(show: Show, seat: Seat, action: Action): Action | Refused {
  if (action.kind === "vote") return action;
  if (show.phase !== "write") return refuse({ code: "illegal-action" });
  if (action.isStock) {
    const isInStock = STOCK_CATCHES[show.language].includes(action.text);
    return isInStock ? action : refuse({ code: "illegal-action" });
  }
  const typed = parseText(action.text, "answer");
  if (isRefused(typed)) return typed;
  const backed = groupOf(show, seat).catches.find(({ text }) => isSameName(text, typed));
  return { kind: "write", text: backed?.text ?? typed };
}

/** Shuffled, so that no offer comes first for being the party's own. */
export function choosePitches({ groups }: Show, random: Random): Pitch[] {
  const written = groups.filter(({ catches }) => catches.length > 0);
  return random.shuffle(written.map((group) => choosePitch(group, random)));
}

function choosePitch({ offer, members, catches }: Group, random: Random): Pitch {
  const stock = catches.filter(({ isStock }) => isStock);
  // A bot's words stay a bot's, whoever backs them.
  const own = catches.filter(({ text }) => !stock.some((it) => it.text === text));
  const texts = (own.length > 0 ? own : catches).map(({ text }) => text);
  const backersOf = (text: string): number => texts.filter((it) => it === text).length;
  const most = Math.max(...texts.map(backersOf));
  const people = members.filter((member) => !stock.some(({ seat }) => seat === member));
  return {
    offer,
    text: random.pick(texts.filter((text) => backersOf(text) === most)),
    isStock: own.length === 0,
    authors: members,
    wits: own.length > 0 ? people : [],
  };
}
