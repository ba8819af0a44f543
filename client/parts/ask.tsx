import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { GameSentences } from "../../shared/kit/sentences.ts";
import { isRefused, type HostRefusal, type Refusal } from "../../shared/refusal.ts";
import type { Circumstances } from "../../shared/text/advice.ts";
import { sayRefusal } from "../../shared/text/sayings.ts";
import { reconnections } from "../net/link.ts";
import { text } from "../text.ts";

export interface Asking {
  refusal: Refusal | undefined;
  isBusy: boolean;
  /** Resolves to whether it was granted. */
  run: (ask: () => Promise<unknown>) => Promise<boolean>;
  dismiss: () => void;
}

/** Of the game whose own refusals may come up in this part of the page. */
export const GameWords = createContext<GameSentences | undefined>(undefined);

/** Outside a party, no refusal's advice depends on it. */
export const Reader = createContext<Circumstances>({ isHost: false, minAge: 0, hasBots: false });

/** Only a reply to this screen's own request may scroll it, never what somebody else has done. */
const unseenReplies = new WeakSet<Refusal>();

/** Keeps track of something that is asked of the server, and of why it was last refused. */
export function useAsking(): Asking {
  const [refusal, setRefusal] = useState<Refusal>();
  const [isBusy, setBusy] = useState(false);
  // That the server could not be reached is old news once it can.
  useEffect(() => {
    setRefusal((old) => (old?.code === "unreachable" ? undefined : old));
  }, [reconnections.value]);
  async function run(ask: () => Promise<unknown>): Promise<boolean> {
    setRefusal(undefined);
    setBusy(true);
    const outcome = await ask();
    setBusy(false);
    if (!isRefused(outcome)) return true;
    unseenReplies.add(outcome.refusal);
    setRefusal(outcome.refusal);
    return false;
  }
  return { refusal, isBusy, run, dismiss: () => setRefusal(undefined) };
}

/** Does what follows from a request, unless it is refused. The refusal is passed on, to be shown. */
export async function onceGranted(request: Promise<unknown>, follow: () => void): Promise<unknown> {
  const outcome = await request;
  return isRefused(outcome) ? outcome : follow();
}

export function Alert({ refusal, id }: { refusal?: Refusal; id?: string }): JSX.Element | null {
  const game = useContext(GameWords);
  const reader = useContext(Reader);
  if (!refusal) return null;
  const advice = text.advice[refusal.code as HostRefusal["code"]]?.(reader);
  // Below a form on a phone, it could be out of sight.
  const reveal = (alert: HTMLElement | null): void => {
    if (alert && unseenReplies.delete(refusal)) alert.scrollIntoView({ block: "nearest" });
  };
  return (
    <p class="alert" role="alert" id={id} ref={reveal}>
      <span>{sayRefusal(text, refusal, game)}</span>
      {advice && ` ${advice}`}
    </p>
  );
}

export interface AskButtonProps {
  ask: () => Promise<unknown>;
  class?: string;
  label?: string;
  isOff?: boolean;
  /** Each press is meant, even while the last is waiting for its reply. */
  isRepeated?: boolean;
  children: ComponentChildren;
}

/** A button that asks for something, with the refusal beside it if there is one. */
export function AskButton(props: AskButtonProps): JSX.Element {
  const { ask, label, isOff, isRepeated, children } = props;
  const { refusal, isBusy, run } = useAsking();
  return (
    <>
      <button
        type="button"
        class={props.class}
        aria-label={label}
        title={label}
        aria-busy={isBusy}
        aria-disabled={isOff}
        onClick={() => void (isOff || (isBusy && !isRepeated) || run(ask))}
      >
        {children}
      </button>
      <Alert refusal={refusal} />
    </>
  );
}
