import type { JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { PackFault } from "../../../../shared/party/prompts.ts";
import { isRefused } from "../../../../shared/refusal.ts";
import { sayRefusal } from "../../../../shared/text/sayings.ts";
import type { LocalMember } from "../../../net/local-member.ts";
import { loadCode } from "../../../net/scripts.ts";
import { Alert, AskButton, GameWords, useAsking } from "../../../parts/ask.tsx";
import { ConfirmButton } from "../../../parts/confirm.tsx";
import { text } from "../../../text.ts";
import type { Loaded } from "./packs.ts";
import { askAboutPrompts } from "./requests.ts";
import { words } from "./words.ts";

interface Props {
  host: LocalMember;
  gameId: string;
  count: number;
  fromPacks: number;
  onChange: () => void;
}

export function PackButtons({ host, gameId, count, fromPacks, onChange }: Props): JSX.Element {
  const game = useContext(GameWords);
  const chooser = useRef<HTMLInputElement>(null);
  const { refusal, isBusy, run } = useAsking();
  const [loaded, setLoaded] = useState<Loaded>();

  async function load(file: File): Promise<unknown> {
    setLoaded(undefined);
    const code = await loadCode(() => import("./packs.ts"));
    const outcome = isRefused(code) ? code : await code.loadPack(host, gameId, file);
    onChange();
    return isRefused(outcome) ? outcome : setLoaded(outcome);
  }

  async function save(): Promise<unknown> {
    const code = await loadCode(() => import("./packs.ts"));
    return isRefused(code) ? code : code.savePack(host, gameId, words.column);
  }

  function remove(): Promise<unknown> {
    setLoaded(undefined);
    return askAboutPrompts(host, "remove-pack", { gameId }).finally(onChange);
  }

  const refusals = {
    ...game?.refusals,
    ...words.faults,
    "pack-line": ({ line, cause }: Extract<PackFault, { code: "pack-line" }>) =>
      words.onLine(line, sayRefusal(text, cause, game)),
  };
  return (
    <GameWords.Provider value={game && { ...game, refusals }}>
      <div class="row even">
        <button type="button" aria-busy={isBusy} onClick={() => isBusy || chooser.current?.click()}>
          {words.load}
        </button>
        <AskButton ask={save} isOff={count === 0}>
          {words.save}
        </AskButton>
      </div>
      <input
        ref={chooser}
        type="file"
        accept=".txt,.csv,.tsv,text/plain,text/csv"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // Emptied, so that the same file can be chosen again once it has been mended.
          if (file) void run(() => load(file)).finally(() => (input.value = ""));
        }}
      />
      <p class="hint">{words.packHint}</p>
      <Alert refusal={refusal} />
      <p class={loaded ? "loaded" : "unseen"} role="status">
        {loaded && tell(loaded)}
      </p>
      {fromPacks > 0 && (
        <ConfirmButton question={words.removeQuestion(fromPacks)} ask={remove}>
          {words.remove}
        </ConfirmButton>
      )}
    </GameWords.Provider>
  );
}

function tell({ added, repeated, titles, first }: Loaded): string {
  return [
    words.added(added),
    repeated > 0 && words.repeated(repeated),
    titles.length > 0 && words.leftOut(titles.map(shorten)),
    added > 0 && words.first(shorten(first)),
  ]
    .filter(Boolean)
    .join(" ");
}

function shorten(title: string): string {
  return title.replace(/^(.{60}).+/su, "$1…");
}
