import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { after } from "../stoppable.ts";
import { text } from "../text.ts";

const CONFIRMED_MS = 2000;

interface Props {
  label: ComponentChildren;
  content: string;
  /** The content is a link, for the device's share sheet where it has one. */
  isShared?: boolean;
}

export function CopyButton({ label, content, isShared }: Props): JSX.Element {
  const [outcome, setOutcome] = useState<"copied" | "failed">();
  useEffect(() => {
    if (outcome !== "copied") return undefined;
    return after(CONFIRMED_MS, () => setOutcome(undefined));
  }, [outcome]);

  async function press(button: HTMLElement): Promise<void> {
    if (isShared && "share" in navigator && (await share(content))) return;
    setOutcome((await copy(content, button)) ? "copied" : "failed");
  }
  return (
    <div class={isShared ? "copy share" : "copy"}>
      <button type="button" onClick={(event) => void press(event.currentTarget)}>
        {label}
      </button>
      <span role="status">{outcome === "copied" && <b>{text.lobby.copied}</b>}</span>
      {outcome === "failed" && (
        <p class="alert" role="alert">
          {text.lobby.copyFailed} <samp>{content}</samp>
        </p>
      )}
    </div>
  );
}

/** Whether the sheet came up. To close it again is no failure. */
async function share(url: string): Promise<boolean> {
  try {
    await navigator.share({ url });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

async function copy(content: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    return copyBySelecting(content, button);
  }
}

/** A page on plain HTTP has no `navigator.clipboard`, and this is the only other way. */
function copyBySelecting(content: string, button: HTMLElement): boolean {
  const area = Object.assign(document.createElement("textarea"), {
    value: content,
    readOnly: true,
    className: "unseen",
  });
  // Beside the button, or the page would scroll to it. On an iPhone `select` alone selects nothing.
  button.after(area);
  area.select();
  area.setSelectionRange(0, content.length);
  // oxlint-disable-next-line typescript/no-deprecated
  const isCopied = document.execCommand("copy");
  area.remove();
  button.focus();
  return isCopied;
}
