/** All that needs to know Unicode well: how long a name is, and which names read as one. */
import {
  isBlank,
  isRefused,
  parseText,
  parseTime,
  plainDigits,
  refuse,
  type Refused,
  type Seat,
} from "#kit/rules";
import { refuseEntry, type Entry } from "./entries.ts";
import { findCompetitor, findWithdrawn, type ScoresAction, type ScoresState } from "./rules.ts";

/** What comes out has tidy text, each name as the sheet spells it, and a time in plain digits. */
export function parseAction(
  sheet: ScoresState,
  _seat: Seat,
  action: ScoresAction,
): ScoresAction | Refused {
  const { competitors } = sheet;
  if (action.kind === "close") return action;
  if (action.kind === "enter") return withEntry(action, competitors);

  const find = action.kind === "reinstate" ? findWithdrawn : findCompetitor;
  const competitor = find(sheet, action.kind === "correct" ? action.was : action.name);
  if (!competitor) return refuse({ code: "already-gone" });
  const { name } = competitor;
  switch (action.kind) {
    case "withdraw":
      return { ...action, name };
    case "reinstate":
      return refuseEntry(competitors, competitor) ?? { ...action, name };
    case "time":
      return { ...action, name, time: plainTime(action.time) };
    default: {
      const others = competitors.filter((other) => other !== competitor);
      return withEntry({ ...action, was: name }, others);
    }
  }
}

function withEntry<Action extends Entry>(
  action: Action,
  others: readonly Entry[],
): Action | Refused {
  const name = parseText(action.name, "competitor");
  if (isRefused(name)) return name;
  const brand = parseText(action.brand, "brand");
  if (isRefused(brand)) return brand;
  return refuseEntry(others, { name, brand }) ?? { ...action, name, brand };
}

/** What is no time is left for the rules to refuse. */
function plainTime(typed: string): string {
  if (isBlank(typed)) return "";
  return isRefused(parseTime(typed)) ? typed : plainDigits(typed);
}
