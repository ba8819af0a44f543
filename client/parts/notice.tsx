import type { ComponentChildren, JSX } from "preact";
import type { Refusal } from "../../shared/refusal.ts";
import { ROOT } from "../address.ts";
import { isPassing } from "../net/retry.ts";
import { text } from "../text.ts";
import { Alert } from "./ask.tsx";
import { Logo } from "./logo.tsx";

interface Props {
  title?: string;
  isWaiting?: boolean;
  hasWayHome?: boolean;
  children?: ComponentChildren;
}

/** A whole page that says one thing: a wait, or why there is no way on. */
export function Notice({ title, isWaiting, hasWayHome, children }: Props): JSX.Element {
  return (
    <main class={isWaiting ? "notice waiting" : "notice"}>
      <Logo />
      {title && (
        <div role="status">
          <h1>{title}</h1>
        </div>
      )}
      {children}
      {hasWayHome && (
        <a class="button" href={ROOT}>
          {text.home.goHome}
        </a>
      )}
    </main>
  );
}

/** Whatever loads a page tries again by itself after passing trouble, so that is only a wait. */
export function RefusalNotice({
  refusal,
  children,
}: {
  refusal: Refusal;
  children?: ComponentChildren;
}): JSX.Element {
  if (isPassing(refusal)) {
    return (
      <Notice isWaiting title={text.connection.reconnecting}>
        <Alert refusal={refusal} />
      </Notice>
    );
  }
  return (
    <Notice hasWayHome>
      <Alert refusal={refusal} />
      {children}
      <button type="button" onClick={() => location.reload()}>
        {text.connection.tryAgain}
      </button>
    </Notice>
  );
}
