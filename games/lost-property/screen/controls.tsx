import "./controls.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isBlank, range, type Stroke } from "#kit/rules";
import { AnswerForm, ExhibitDrawing, SecretWords, SketchPad, useExhibit } from "#kit/screen";
import type { ControlsProps } from "#kit/screen";
import type { LostAction } from "../rules/actions.ts";
import { labelAt } from "../rules/on-show.ts";
import type { LostSecret, LostView } from "../rules/view.ts";
import { LONGEST_LABEL } from "../rules/wording.ts";
import { Entry } from "./entry.tsx";
import { LabelWords, Tag } from "./tag.tsx";
import { nameOf, words } from "./words.ts";

type Props = ControlsProps<LostView, LostAction, LostSecret>;
type Asked = Props & { secret: LostSecret };

const REPLAY_SECONDS = 2.5;

export function Controls(props: Props): JSX.Element {
  const { view, secret } = props;
  const Question = QUESTIONS[view.beat];
  return (
    <div class="lp-controls" data-beat={view.beat}>
      {secret && Question && <Question key={view.key} {...props} secret={secret} />}
    </div>
  );
}

const QUESTIONS: Partial<Record<LostView["beat"], (props: Asked) => JSX.Element>> = {
  draw: Draw,
  label: Label,
  guess: Guess,
  gallery: Vote,
};

function Draw({ secret, isDue, act, draft, keepDraft }: Asked): JSX.Element {
  const kept = draft?.kind === "draw" && typeof draft.strokes !== "string" ? draft.strokes : [];
  const [strokes, setStrokes] = useState<Stroke[]>(kept);
  const canHandIn = isDue && strokes.length > 0;
  function change(drawn: Stroke[]): void {
    setStrokes(drawn);
    keepDraft({ kind: "draw", strokes: drawn });
  }
  return (
    <>
      <h2>
        <Tag>
          <small>{words.draw}</small> <SecretWords words={secret.prompt} />
        </Tag>
      </h2>
      <SketchPad strokes={strokes} onChange={change} label={words.yourDrawing}>
        <button
          type="button"
          class="main"
          aria-disabled={!canHandIn}
          onClick={() => canHandIn && act({ kind: "draw", strokes })}
        >
          {words.handIn}
        </button>
      </SketchPad>
    </>
  );
}

function Label(props: Asked): JSX.Element {
  const { secret, isDue, act, draft, keepDraft } = props;
  const at = secret.toLabel ?? 0;
  const isHidden = useExhibit(at)?.isHidden;
  return (
    <>
      <Item {...props} at={at} />
      <div class="lp-answers">
        {isHidden ? (
          <button
            type="button"
            aria-disabled={!isDue}
            onClick={() => isDue && act({ kind: "pass" })}
          >
            {words.pass}
          </button>
        ) : (
          <AnswerForm
            label={words.yourLabel}
            button={words.send}
            limit={LONGEST_LABEL}
            draft={draft?.kind === "label" ? draft.text : undefined}
            isEnabled={isDue}
            onDraft={(text) => keepDraft(isBlank(text) ? undefined : { kind: "label", text })}
            onSubmit={(text) => act({ kind: "label", text })}
          />
        )}
      </div>
    </>
  );
}

function Guess(props: Asked): JSX.Element {
  const { view, secret, isDue, act } = props;
  return (
    <>
      <Item {...props} at={0} />
      <fieldset class="lp-answers">
        <legend>{words.guessing}</legend>
        {range(view.choices).map((choice) => {
          const isOwn = secret.own.includes(choice);
          return (
            <button
              key={choice}
              type="button"
              data-own={isOwn}
              aria-disabled={isOwn || !isDue}
              onClick={() => isDue && !isOwn && act({ kind: "guess", choice })}
            >
              <Tag>
                <LabelWords at={labelAt(choice)} /> {isOwn && <small>{words.yours}</small>}
              </Tag>
            </button>
          );
        })}
      </fieldset>
    </>
  );
}

function Item({ view, seats, at }: Asked & { at: number }): JSX.Element {
  const { seat = 0, isBot } = view.artists[at] ?? {};
  return (
    <div class="lp-item">
      <ExhibitDrawing
        at={at}
        label={words.drawingBy(nameOf(seat, seats))}
        replaySeconds={REPLAY_SECONDS}
      />
      {isBot && <small>{words.doodle}</small>}
    </div>
  );
}

function Vote({ view, secret, isDue, act }: Asked): JSX.Element {
  return (
    <fieldset class="lp-entries">
      <legend>{words.whichFunniest}</legend>
      {range(view.choices)
        .filter((choice) => !secret.own.includes(choice))
        .map((choice) => (
          <button
            key={choice}
            type="button"
            aria-disabled={!isDue}
            onClick={() => isDue && act({ kind: "guess", choice })}
          >
            <Entry choice={choice} />
          </button>
        ))}
    </fieldset>
  );
}
