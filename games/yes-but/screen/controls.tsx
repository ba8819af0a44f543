import "./controls.css";
import type { JSX, RefObject } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isBlank, isStruckOut, TEXT_LIMITS } from "#kit/rules";
import { AnswerForm, offerFocus, SecretWords, type ControlsProps } from "#kit/screen";
import type { Action, Vote } from "../rules/show.ts";
import type { Secret, ShowView } from "../rules/view.ts";
import { OfferWords, PitchWords } from "./pitch-words.tsx";
import { namesOf, words } from "./words.ts";

type Props = ControlsProps<ShowView, Action, Secret>;

export function Controls(props: Props): JSX.Element {
  const { view, secret } = props;
  return (
    <div class="yb-controls">
      {view.beat === "vote" && <Voting key={`${view.round} ${view.number}`} {...props} />}
      {secret?.kind === "write" && <Writing key={view.round} {...props} secret={secret} />}
    </div>
  );
}

/** A screen reader then starts with the question. */
function useFocusOn(selector: string): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => offerFocus(ref.current?.querySelector<HTMLElement>(selector)), []);
  return ref;
}

function Writing(props: Props & { secret: Extract<Secret, { kind: "write" }> }): JSX.Element {
  const { view, seats, secret, isDue, act, draft, keepDraft } = props;
  const { offer, partners, catches } = secret;
  const id = useId();
  // Of equal catches, only the first.
  const toBack = catches.filter(
    (it) =>
      !it.isStock && !isStruckOut(it.text) && it === catches.find(({ text }) => text === it.text),
  );
  return (
    <div class="writing" role="group" aria-labelledby={id} ref={useFocusOn("textarea")}>
      <h2 id={id} class="yb-card">
        <OfferWords offer={offer} language={view.language} />
      </h2>
      <div class="answers">
        <AnswerForm
          label={words.yourCatch}
          button={words.send}
          limit={TEXT_LIMITS.answer}
          draft={draft?.kind === "write" ? draft.text : undefined}
          isEnabled={isDue}
          onDraft={(text) => keepDraft(isBlank(text) ? undefined : { kind: "write", text })}
          onSubmit={(text) => act({ kind: "write", text })}
        />
        <p>{partners.length > 0 ? words.sharedWith(namesOf(partners, seats)) : words.aim}</p>
        <div class="backing" aria-live="polite">
          {toBack.map(({ seat, text }) => (
            <button
              key={seat}
              type="button"
              aria-disabled={!isDue}
              onClick={() => isDue && act({ kind: "write", text })}
            >
              <span>
                <small>{words.back(seats[seat]?.name ?? "")}</small> <SecretWords words={text} />
              </span>
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}

/** Both questions stay where they are, so two quick taps land where they were aimed. */
function Voting({ view, secret, isDue, act, draft, keepDraft }: Props): JSX.Element {
  const [half, setHalf] = useState<Partial<Vote>>(draft?.kind === "vote" ? { yes: draft.yes } : {});

  function choose(choice: Partial<Vote>): void {
    if (!isDue) return;
    const { yes, expectsYes } = { ...half, ...choice };
    setHalf({ yes, expectsYes });
    if (yes === undefined) return;
    if (expectsYes === undefined) keepDraft({ kind: "vote", yes, expectsYes: yes });
    else act({ kind: "vote", yes, expectsYes });
  }

  return (
    <div class="voting" ref={useFocusOn("h2")}>
      <h2 class="yb-card" tabIndex={-1}>
        <PitchWords at={0} language={view.language} />
      </h2>
      <div class="answers">
        {secret?.kind === "vote" && secret.isAuthor && <p>{words.cover}</p>}
        <Question
          legend={words.wouldYou}
          labels={words}
          chosen={half.yes}
          onChoose={(yes) => choose({ yes })}
        />
        <Question
          legend={words.whatWillMost}
          labels={words.mostSay}
          chosen={half.expectsYes}
          onChoose={(expectsYes) => choose({ expectsYes })}
        />
      </div>
    </div>
  );
}

interface QuestionProps {
  legend: string;
  labels: { yes: string; no: string };
  chosen: boolean | undefined;
  onChoose: (isYes: boolean) => void;
}

function Question({ legend, labels, chosen, onChoose }: QuestionProps): JSX.Element {
  return (
    <fieldset data-answered={chosen !== undefined}>
      <legend>{legend}</legend>
      <div>
        {(["yes", "no"] as const).map((side) => (
          <button
            key={side}
            type="button"
            class={side}
            aria-pressed={chosen === (side === "yes")}
            onClick={() => onChoose(side === "yes")}
          >
            {labels[side]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
