import "./link-status.css";
import type { ComponentChildren, JSX } from "preact";
import type { Link } from "../net/link.ts";
import { text } from "../text.ts";
import { Alert } from "./ask.tsx";
import { Notice, RefusalNotice } from "./notice.tsx";

type AnyLink = Pick<Link<unknown>, "status" | "refusal" | "isBarred" | "isTunnelled">;

/** Stands in for a page whose connection has nothing to show. */
export function LinkNotice(props: {
  link: AnyLink;
  onTakeBack: () => void;
  children?: ComponentChildren;
}): JSX.Element {
  const { link, onTakeBack } = props;
  const { connection } = text;
  const status = link.status.value;
  if (status === "refused" && link.refusal.value) {
    return <RefusalNotice refusal={link.refusal.value}>{props.children}</RefusalNotice>;
  }
  if (status === "replaced") {
    return (
      <Notice title={connection.replaced}>
        <p class="hint">{connection.replacedHint}</p>
        <button type="button" class="main" onClick={onTakeBack}>
          {connection.takeBack}
        </button>
      </Notice>
    );
  }
  return (
    <Notice
      isWaiting
      title={status === "reconnecting" ? connection.reconnecting : connection.connecting}
    >
      <Alert refusal={link.refusal.value} />
      {link.isBarred.value && (
        <p class="alert" role="alert">
          {connection.socketsBlocked}
        </p>
      )}
    </Notice>
  );
}

export function LinkBanner({ link }: { link: AnyLink }): JSX.Element {
  const { connection } = text;
  const hint = link.isBarred.value
    ? connection.socketsBlocked
    : link.isTunnelled && link.refusal.value && connection.mayHaveMoved;
  return (
    <div class="banner" role="status">
      {link.status.value === "reconnecting" && (
        <p class={hint ? "with-hint" : undefined}>
          {connection.reconnecting}
          {hint && <small>{hint}</small>}
        </p>
      )}
    </div>
  );
}
