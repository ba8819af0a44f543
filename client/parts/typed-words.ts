/** Names, codes and whatever else people typed are not for the browser to translate. */
import { options, type VNode } from "preact";
import { onIsolate } from "../../shared/format.ts";

const LETTER = String.raw`\p{L}\p{N}`;

/** Everything typed that this page has put into a sentence. */
const typedWords = new Set<string>();

/** Typed text on its own is in a `<bdi>`, or in a heading that takes its direction from it. */
export function markTypedWords(): void {
  onIsolate((typed) => typed && typedWords.add(typed));
  const next = options.vnode?.bind(options);
  options.vnode = (vnode) => {
    const { type, props } = vnode as VNode<{ dir?: string; translate?: boolean }>;
    const isTyped = type === "bdi" || (props.dir === "auto" && type !== "input");
    if (isTyped) props.translate ??= false;
    next?.(vnode);
  };
}

/** The sentence with its typed words fenced off, if it has any. */
export function fenceTypedWords(sentence: string): HTMLElement | undefined {
  const found = [...typedWords].filter((typed) => sentence.includes(typed));
  if (found.length === 0) return undefined;
  const choices = found
    .toSorted((one, other) => other.length - one.length)
    .map((typed) => typed.replaceAll(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`));
  // Safari 15 cannot look behind.
  const parts = sentence.split(
    new RegExp(`(^|[^${LETTER}])(${choices.join("|")})(?![${LETTER}])`, "u"),
  );
  if (parts.length === 1) return undefined;

  const fenced = document.createElement("fenced-words");
  for (const [at, part] of parts.entries()) {
    if (at % 3 !== 2) fenced.append(part);
    else {
      const fence = fenced.appendChild(document.createElement("typed-words"));
      fence.setAttribute("translate", "no");
      fence.append(part);
    }
  }
  fenced.normalize();
  return fenced;
}
