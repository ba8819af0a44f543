import { isRefused, itemAt, parseText, refuse, type Refused, type Seat } from "#kit/rules";
import type { LostAction } from "./actions.ts";
import { PLAIN_LABELS } from "./bot.ts";
import type { Office } from "./office.ts";
import { toLabelBy } from "./rota.ts";
import { isSameLabel, LONGEST_LABEL } from "./wording.ts";

export function parseAction(office: Office, seat: Seat, action: LostAction): LostAction | Refused {
  // Only a record has a mark in place of strokes.
  const isMark = action.kind === "draw" && typeof action.strokes === "string";
  if (isMark) return refuse({ code: "illegal-action" });
  if (action.kind !== "label" || office.phase !== "label") return action;

  const typed = parseText(action.text, "answer", LONGEST_LABEL);
  if (isRefused(typed)) return typed;
  const { drawing, labels } = itemAt(office.counter, toLabelBy(office, seat));
  // A guest's prompt can be as plain as a bot's label, and a bot cannot be asked to think again.
  const spares = action.isBot ? PLAIN_LABELS[office.options.language] : [];
  const text = [typed, ...spares].find((it) => !isSameLabel(it, drawing.prompt));
  if (text === undefined) return refuse({ code: "label-is-true" });
  return { ...action, text: labels.find((it) => isSameLabel(it.text, text))?.text ?? text };
}
