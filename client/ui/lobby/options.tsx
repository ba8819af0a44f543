import type { JSX } from "preact";
import type { OptionView } from "../../../shared/party/schema.ts";
import { TURN_TIMERS } from "../../../shared/party/turn-timers.ts";
import type { GameSentences } from "../../../shared/kit/sentences.ts";
import { pickedView } from "../../catalog.ts";
import { text } from "../../text.ts";
import { Choice, NumberSetting, Switch } from "../../parts/settings.tsx";
import { useVisit } from "../party/visit.ts";
import { ExtraTime } from "./extra-time.tsx";

/** It stays open while another game's words are fetched. */
export function Options({ words }: { words: GameSentences | undefined }): JSX.Element {
  const { party, host } = useVisit();
  const { gameId } = party;
  const game = pickedView(party);
  // The game's card has that one.
  const options = party.options.filter(({ key }) => key !== "mode");
  const { lobby } = text;
  const setTimer = (value: string): Promise<unknown> | undefined =>
    host?.ask("set-turn-timer", { seconds: Number(value) as (typeof TURN_TIMERS)[number] });
  return (
    <details>
      <summary>{lobby.options}</summary>
      {words &&
        options.map((option) => (
          <Option key={`${gameId} ${option.key}`} words={words} option={option} />
        ))}
      {game?.hasPhases && <ExtraTime />}
      {game?.hasWorks && (
        <Switch
          label={text.works.filter}
          hint={text.works.filterHint}
          value={party.filtersWords}
          onChange={host && ((on) => host.ask("filter-words", { on }))}
        />
      )}
      {game?.hasTurnTimer && (
        <Choice
          label={lobby.turnTimer}
          value={String(party.turnSeconds)}
          choices={TURN_TIMERS.map((seconds) => [String(seconds), lobby.turnSeconds(seconds)])}
          onChange={host && (async (value) => setTimer(value))}
        />
      )}
    </details>
  );
}

function Option({ words, option }: { words: GameSentences; option: OptionView }): JSX.Element {
  const { host } = useVisit();
  const { key, kind, value, choices } = option;
  const {
    label = key,
    hint,
    choices: labels,
  } = words.options?.[key] ?? text.gameOptions[key] ?? {};
  const onChange =
    host && ((next: string | boolean) => host.ask("set-option", { key, value: String(next) }));
  const setting = { label, hint, onChange };

  if (kind === "switch") return <Switch {...setting} value={value === "true"} />;
  if (kind === "count") return <NumberSetting {...setting} value={value} />;
  return (
    <Choice
      {...setting}
      value={value}
      choices={choices.map((choice) => [choice, labels?.[choice] ?? choice])}
    />
  );
}
