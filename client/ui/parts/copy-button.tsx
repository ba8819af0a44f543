import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "../../text.ts";

const CONFIRMED_MS = 2000;

export function CopyButton({ label, content }: { label: string; content: string }): JSX.Element {
  const [outcome, setOutcome] = useState<"copied" | "failed">();
  useEffect(() => {
    const timer = outcome === "copied" && setTimeout(() => setOutcome(undefined), CONFIRMED_MS);
    return () => clearTimeout(timer || undefined);
  }, [outcome]);

  async function press(): Promise<void> {
    setOutcome((await copy(content)) ? "copied" : "failed");
  }
  return (
    <div class="copy">
      <button type="button" onClick={() => void press()}>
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

async function copy(content: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    return copyBySelecting(content);
  }
}

/** A page on plain HTTP has no `navigator.clipboard`, and this is the only other way. */
function copyBySelecting(content: string): boolean {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement("textarea"), {
    value: content,
    readOnly: true,
    className: "unseen",
  });
  focused?.after(area);
  area.select();
  // oxlint-disable-next-line typescript/no-deprecated
  const isCopied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}
