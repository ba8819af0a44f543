/** What cannot be undone asks first, and names the loss. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text.ts";
import { AskButton, onceGranted, type AskButtonProps } from "./ask.tsx";
import { Dialog } from "./dialog.tsx";

export interface Question {
  title: string;
  /** What is lost. */
  warning: string;
  /** The label of the button that goes ahead. */
  yes: string;
  /** Choices that go with it. */
  extras?: ComponentChildren;
}

interface ConfirmProps {
  question: Question;
  ask: () => Promise<unknown>;
  /** Called when it is cancelled or granted. A refusal is shown in the question. */
  onClose: () => void;
}

export function Confirm({ question, ask, onClose }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={question.title} warning={question.warning} onClose={onClose}>
      {question.extras}
      <div class="row even">
        <button type="button" class="main" autofocus onClick={onClose}>
          {text.lobby.cancel}
        </button>
        <AskButton ask={() => onceGranted(ask(), onClose)}>{question.yes}</AskButton>
      </div>
    </Dialog>
  );
}

/** An `AskButton` that puts its question first. With none, nothing is at stake and it just asks. */
export function ConfirmButton({
  question,
  ask,
  ...button
}: AskButtonProps & { question: Question | undefined }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  // What was at stake can go while the question is open, and the question goes with it.
  if (isAsking && !question) setAsking(false);
  return (
    <>
      <AskButton {...button} ask={async () => (question ? setAsking(true) : ask())} />
      {isAsking && question && (
        <Confirm question={question} ask={ask} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
