import "./answer-form.css";
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { charactersIn } from "../../../shared/typed/text.ts";
import { text } from "../../text.ts";

/** How near the limit it starts to count down. */
const NEAR = 20;
/** On a phone. */
const CHARACTERS_IN_A_ROW = 30;

interface Props {
  label: ComponentChildren;
  button: string;
  /** In characters, as the rules have it. The field takes more, so that nothing is cut short. */
  limit: number;
  /** What it starts with. Give the form a `key` for each question. */
  draft: string | undefined;
  isEnabled: boolean;
  onDraft: (typed: string) => void;
  onSubmit: (typed: string) => void;
}

/** One line of somebody's own words, which wraps so that they can read it all. Enter sends it. */
export function AnswerForm(props: Props): JSX.Element {
  const { label, button, limit, draft = "", isEnabled, onDraft, onSubmit } = props;
  const id = useId();
  const [typed, setTyped] = useState(draft);
  const left = limit - charactersIn(typed);

  function send(event: Event): void {
    event.preventDefault();
    if (isEnabled) onSubmit(typed);
  }

  return (
    <form class="answer-form" onSubmit={send}>
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={Math.ceil(limit / CHARACTERS_IN_A_ROW)}
        dir="auto"
        autoComplete="off"
        autoCapitalize="none"
        enterkeyhint="send"
        aria-invalid={left < 0}
        aria-describedby={`${id}-left`}
        value={typed}
        onKeyDown={(event) => event.key === "Enter" && send(event)}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          onDraft(value);
        }}
      />
      <button type="submit" class="main" aria-disabled={!isEnabled}>
        {button}
      </button>
      <small id={`${id}-left`} data-over={left < 0}>
        {left <= NEAR && (left < 0 ? text.works.tooMany(-left) : text.works.left(left))}
      </small>
    </form>
  );
}
