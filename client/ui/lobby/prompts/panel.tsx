import "./prompts.css";
import type { JSX } from "preact";
import { useContext, useEffect, useId, useState } from "preact/hooks";
import type { PromptReplies } from "../../../../shared/party/prompts.ts";
import { isRefused } from "../../../../shared/refusal.ts";
import { pickedTitle } from "../../../catalog.ts";
import type { LocalMember } from "../../../net/local-member.ts";
import { reconnections } from "../../../net/link.ts";
import { keepTrying } from "../../../net/retry.ts";
import { AskButton, GameWords } from "../../../parts/ask.tsx";
import { Field, Form } from "../../../parts/form.tsx";
import { Icon } from "../../../parts/icon.tsx";
import { text } from "../../../text.ts";
import { useVisit } from "../../party/visit.ts";
import { PackButtons } from "./pack-buttons.tsx";
import { askAboutPrompts } from "./requests.ts";
import { words } from "./words.ts";

type Listing = PromptReplies["list-prompts"];

export function PromptsPanel({ gameId, count }: { gameId: string; count: number }): JSX.Element {
  const { party, me, localWith } = useVisit();
  const host = localWith(party.hostId);
  const id = useId();
  const example = useContext(GameWords)?.promptExample;
  const [changes, setChanges] = useState(0);
  const mine = useListing(me, gameId, changes).prompts;
  const { fromPacks } = useListing(host, gameId, changes);

  /** Even a request that seems to fail may have gone through. */
  const noteChange = (): void => setChanges((old) => old + 1);
  const change = (name: "add-prompt" | "take-back-prompt", prompt: string): Promise<unknown> =>
    askAboutPrompts(me, name, { gameId, text: prompt }).finally(noteChange);

  return (
    <section class="prompts stack" aria-labelledby={id}>
      <div>
        <h3 id={id}>{words.heading(pickedTitle(party))}</h3>
        <p class="hint">
          {words.count(count)} {words.unseen}
        </p>
      </div>
      <Form
        class="inline"
        fields={["prompt"]}
        isRepeated
        onSubmit={(typed) => change("add-prompt", typed("prompt"))}
      >
        <Field name="prompt" label={words.add} hint={example && words.example(example)} />
        <button>{words.addButton}</button>
      </Form>
      <p class="unseen" role="status">
        {mine.length > 0 && words.mine(mine.length)}
      </p>
      {/* Folded, since a laptop is passed round and a host's screen may be streamed. */}
      {mine.length > 0 && (
        <details>
          <summary>{words.mine(mine.length)}</summary>
          <ul class="lines" aria-label={words.mine(mine.length)}>
            {mine.map((prompt) => (
              <li key={prompt}>
                <bdi class="grow">{prompt}</bdi>
                <AskButton
                  class="round"
                  label={text.lobby.takeBack(prompt)}
                  ask={() => change("take-back-prompt", prompt)}
                >
                  <Icon name="close" />
                </AskButton>
              </li>
            ))}
          </ul>
        </details>
      )}
      {host && <PackButtons {...{ host, gameId, count, fromPacks }} onChange={noteChange} />}
    </section>
  );
}

/** The last one stays until the next has come. */
function useListing(local: LocalMember | undefined, gameId: string, changes: number): Listing {
  const [known, setKnown] = useState<{ local: LocalMember; listing: Listing }>();
  useEffect(() => {
    if (!local) return undefined;
    return keepTrying(
      () => askAboutPrompts(local, "list-prompts", { gameId }),
      (listing) => isRefused(listing) || setKnown({ local, listing }),
    );
  }, [local, gameId, changes, reconnections.value]);
  return known && known.local === local ? known.listing : { prompts: [], fromPacks: 0 };
}
