import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NO_TIME } from "../../../shared/championship/standings.ts";
import type { ScoresAction } from "../../../shared/games/mower-scores/rules.ts";
import type { ScoreSheet } from "../../../shared/games/mower-scores/schema.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { text } from "../../text.ts";
import { FullStandings, type Competitor } from "../../ui/game-parts/standings.tsx";
import { AskButton } from "../../ui/parts/ask.tsx";
import { Field, Form, type Typed } from "../../ui/parts/form.tsx";
import { Icon } from "../../ui/parts/icon.tsx";
import { NumberSetting } from "../../ui/parts/settings.tsx";
import type { SheetProps } from "../contract.ts";
import { Picture } from "./picture.tsx";

type Act = (action: ScoresAction) => Promise<unknown>;

const words = text.games["mower-scores"];

export function competitorsOf({ competitors }: ScoreSheet): Competitor[] {
  return competitors.map((competitor, badge) => ({ ...competitor, badge }));
}

export function Sheet({ view, act }: SheetProps<ScoreSheet, ScoresAction>): JSX.Element {
  const competitors = competitorsOf(view);
  return (
    <>
      <section class="card score-card">
        <header>
          <Picture />
          <h2>{text.championship.standings}</h2>
        </header>
        {competitors.length > 0 ? (
          <FullStandings competitors={competitors} />
        ) : (
          <p class="hint">{words.nobodyYet}</p>
        )}
      </section>
      {act && <Registration act={act} />}
      {act && competitors.length > 0 && (
        <section class="card">
          <h2>{words.times}</h2>
          <p class="hint">{words.timesHint}</p>
          {competitors.map((competitor) => (
            <Times key={competitor.name} competitor={competitor} act={act} />
          ))}
          <AskButton class="main" ask={() => act({ kind: "close" })}>
            {words.close}
          </AskButton>
        </section>
      )}
    </>
  );
}

function Registration({ act }: { act: Act }): JSX.Element {
  const [confirmation, setConfirmation] = useState("");
  async function register(typed: Typed): Promise<unknown> {
    const [name, brand] = [typed("competitor").trim(), typed("brand").trim()];
    const answer = await act({ kind: "enter", name, brand });
    setConfirmation(isRefused(answer) ? "" : words.entered(name, brand));
    return answer;
  }
  return (
    <section class="card">
      <Form class="inline" isRepeated onSubmit={register}>
        <Field name="competitor" label={text.championship.competitor} autoCapitalize="words" />
        <Field name="brand" label={text.championship.brand} autoCapitalize="words" />
        <button>{words.register}</button>
      </Form>
      <p class="confirmation" role="status">
        {confirmation}
      </p>
    </section>
  );
}

function Times({ competitor, act }: { competitor: Competitor; act: Act }): JSX.Element {
  const { name, times } = competitor;
  return (
    <div class="times">
      <h3>
        <bdi>{name}</bdi>
      </h3>
      {times.map((ms, at) => (
        <NumberSetting
          key={at}
          label={words.timeOf(name, at + 1)}
          value={ms === NO_TIME ? "" : text.format.raceTime(ms)}
          onChange={(time) => act({ kind: "time", name, round: at + 1, time })}
        />
      ))}
      <AskButton
        class="round"
        label={words.withdraw(name)}
        ask={() => act({ kind: "withdraw", name })}
      >
        <Icon name="close" />
      </AskButton>
    </div>
  );
}
