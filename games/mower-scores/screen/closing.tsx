import { itemAt, standingsOf } from "#kit/rules";
import { Alert, Confirm, type Question } from "#kit/screen";
import type { JSX } from "preact";
import { isOdd } from "../rules/odd-times.ts";
import { refuseClosing } from "../rules/rules.ts";
import type { ScoreSheet } from "../rules/schema.ts";
import { words } from "./words.ts";
import type { Act } from "./competitors.ts";
import { spelled } from "./time-field.tsx";

interface Props {
  sheet: ScoreSheet;
  /** The labels of the fields that hold something else than the sheet does. */
  unsaved: readonly string[];
  act: Act;
  onCancel: () => void;
}

/** What stands in the way of closing, or the question once nothing does. */
export function Closing({ sheet, unsaved, act, onCancel }: Props): JSX.Element {
  if (unsaved.length > 0) {
    return (
      <p class="alert" role="alert" ref={reveal}>
        {words.saveFirst(unsaved)}
      </p>
    );
  }
  const refused = refuseClosing(sheet);
  if (refused) return <Alert refusal={refused.refusal} />;
  return <Confirm question={ask(sheet)} ask={() => act({ kind: "close" })} onClose={onCancel} />;
}

function reveal(alert: HTMLElement | null): void {
  alert?.scrollIntoView({ block: "nearest" });
}

function ask({ competitors }: ScoreSheet): Question {
  const { title, winners, odd, warning, yes } = words.closing;
  const first = standingsOf(competitors).filter(({ place }) => place === 1);
  const names = first.map(({ competitor }) => itemAt(competitors, competitor).name);
  const oddTimes = competitors.flatMap(({ name, times }, competitor) =>
    times.flatMap((ms, round) =>
      isOdd(competitors, { competitor, round, ms })
        ? [`${words.timeOf(name, round + 1)} (${spelled(ms)})`]
        : [],
    ),
  );
  const doubts = oddTimes.length > 0 ? [odd(oddTimes)] : [];
  const outcome = winners(names, spelled(itemAt(first, 0).total));
  return { title, warning: [outcome, ...doubts, warning].join(" "), yes };
}
