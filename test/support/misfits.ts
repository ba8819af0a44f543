/** Finds what a reader cannot read, or a finger reach. It runs in the page, so it is one function. */

export interface Misfit {
  kind: "clipped" | "covered" | "broken" | "unreachable";
  /** The words or the control, and what is in their way. */
  what: string;
}

export interface Search {
  /** A phone scrolls up and down, and a TV not at all. Nothing should scroll sideways. */
  canScroll: boolean;
  /** A selector for something that is meant to lie over the rest. An open dialog needs none. */
  within?: string;
}

export function findMisfits({ canScroll, within }: Search): Misfit[] {
  type Measure = () => DOMRect;
  /** For rounding, in pixels. */
  const SLACK = 1.5;
  /** A line may end at a space or a dash. */
  const WORD = /[^\s\p{Pd}\u2066-\u2069]+/gu;
  const CONTROLS = "button, a[href], input, select, textarea, summary, [role=application]";

  const page = document.documentElement;
  const scope = Array.from(document.querySelectorAll(within ?? "body, dialog[open]")).at(-1);
  if (!scope) throw new Error(`Nothing on the page is ${within}`);
  const misfits: Misfit[] = [];
  const scrolled = new Map<Element, number>();

  function nameOf(element: Element): string {
    const named = element.closest("[class]") ?? element;
    return [named.localName, ...Array.from(named.classList)].join(".");
  }

  function note(kind: Misfit["kind"], words: string, element: Element, by?: Element): void {
    const what = `"${words.trim().slice(0, 30)}" in ${nameOf(element)}`;
    misfits.push({ kind, what: by ? `${what}, by ${nameOf(by)}` : what });
  }

  /** Not so what is left to screen readers. */
  function isForTheEye(element: Element): boolean {
    let boxed: Element | null = element;
    while (boxed && getComputedStyle(boxed).display === "contents") boxed = boxed.parentElement;
    if (!boxed?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    for (let at: Element | null = element; at; at = at.parentElement)
      if (getComputedStyle(at).clipPath === "inset(50%)") return false;
    return true;
  }

  /** What can cut the element's content off, innermost first. A positioned box escapes some. */
  function framesOf(element: Element): Element[] {
    const frames: Element[] = [];
    let escaping = "static";
    for (let at: Element | null = element; at && at !== page; at = at.parentElement) {
      const { position, transform, overflow, display } = getComputedStyle(at);
      const isEscaped = escaping === "fixed" || (escaping === "absolute" && position === "static");
      if (isEscaped && transform === "none") continue;
      if (overflow !== "visible" && display !== "inline") frames.push(at);
      escaping = position;
    }
    return [...frames, page];
  }

  function boundsOf(frame: Element): DOMRect {
    if (frame === page) return new DOMRect(0, 0, page.clientWidth, page.clientHeight);
    return frame.getBoundingClientRect();
  }

  function holds(outer: DOMRect, { left, top, right, bottom }: DOMRect): boolean {
    const beyond = [outer.left - left, outer.top - top, right - outer.right, bottom - outer.bottom];
    return beyond.every((pixels) => pixels <= SLACK);
  }

  /** Puts something at the top of each frame (0), at its foot (1) or between, as far as a reader can. */
  function scrollTo(measure: Measure, frames: Element[], share: number): void {
    for (const frame of canScroll ? frames : []) {
      const { overflowY } = getComputedStyle(frame);
      if (/hidden|clip/.test(overflowY)) continue;
      if (!scrolled.has(frame)) scrolled.set(frame, frame.scrollTop);
      const [inner, outer] = [measure(), boundsOf(frame)];
      frame.scrollTop += inner.top - outer.top - (outer.height - inner.height) * share;
    }
  }

  /** The frame that cuts it off or the thing that lies over it, wherever the page is scrolled. */
  function findObstacle(
    element: Element,
    measure: Measure,
    findCover: (box: DOMRect) => Element | undefined,
  ): { kind: "clipped" | "covered"; by: Element } | undefined {
    const frames = framesOf(element);
    let cover: Element | undefined;
    let cutter: Element | undefined;
    for (const share of [undefined, 0.3, 0, 1]) {
      if (share !== undefined) scrollTo(measure, frames, share);
      const box = measure();
      cutter = frames.find((frame) => !holds(boundsOf(frame), box));
      if (cutter) continue;
      cover = findCover(box);
      if (!cover) return undefined;
    }
    return cover ? { kind: "covered", by: cover } : cutter && { kind: "clipped", by: cutter };
  }

  /** A line's box reaches past its letters, above and below. */
  function linesOf(text: Node, from = 0, to = text.textContent?.length ?? 0): DOMRect[] {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    return Array.from(range.getClientRects())
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6));
  }

  /** A faint tint hides nothing. */
  function hides(element: Element, x: number, y: number): boolean {
    if (!isForTheEye(element)) return false;
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const alpha = Number(/^rgba\(.*, (.+)\)$/.exec(backgroundColor)?.[1] ?? 1);
    if (alpha > 0.25 || backgroundImage !== "none" || element.matches("canvas, img, svg *"))
      return true;
    return Array.from(element.childNodes)
      .filter((child) => child instanceof Text && child.data.trim() !== "")
      .some((child) => linesOf(child).some((line) => holds(line, new DOMRect(x, y))));
  }

  function findCoverOfLine(owner: Element, line: DOMRect): Element | undefined {
    const inset = Math.min(3, line.width / 2);
    const steps = Math.ceil(line.width / 40);
    for (let step = 0; step <= steps; step++) {
      const x = line.left + inset + ((line.width - 2 * inset) * step) / steps;
      for (const y of [line.top + 1, line.bottom - 1]) {
        const stack = document.elementsFromPoint(x, y);
        const depth = stack.findIndex((element) => element.contains(owner));
        const cover = stack.slice(0, Math.max(0, depth)).find((element) => hides(element, x, y));
        if (cover) return cover;
      }
    }
    return undefined;
  }

  function checkText(text: Text, owner: Element): void {
    const lines = linesOf(text);
    for (const { 0: word, index } of lines.length > 1 ? text.data.matchAll(WORD) : []) {
      const pieces = linesOf(text, index, index + word.length);
      const isBroken = pieces.some(({ top }) => top > (pieces[0]?.bottom ?? 0));
      const width = pieces.reduce((sum, piece) => sum + piece.width, 0);
      if (isBroken && width <= page.clientWidth) note("broken", word, owner);
    }
    const button = owner.closest("button");
    for (const at of lines.keys()) {
      const measure = (): DOMRect => linesOf(text)[at] ?? new DOMRect();
      const obstacle = findObstacle(owner, measure, (line) => findCoverOfLine(owner, line));
      if (obstacle) return note(obstacle.kind, text.data, owner, obstacle.by);
      if (button && !holds(button.getBoundingClientRect(), measure()))
        return note("clipped", text.data, owner, button);
    }
    return undefined;
  }

  function checkControl(control: Element): void {
    // Its whole width, and as much of its height as a fingertip needs.
    const measure = (): DOMRect => {
      const { x, y, width, height } = control.getClientRects()[0] ?? new DOMRect();
      const tip = Math.min(height, 24);
      return new DOMRect(x, y + (height - tip) / 2, width, tip);
    };
    const obstacle = findObstacle(control, measure, ({ x, y, width, height }) => {
      const hit = document.elementFromPoint(x + width / 2, y + height / 2) ?? page;
      return control.contains(hit) || hit.closest("label")?.control === control ? undefined : hit;
    });
    const name = control.ariaLabel ?? (control.textContent || control.localName);
    if (obstacle) note("unreachable", name, control, obstacle.by);
  }

  for (const control of Array.from(scope.querySelectorAll(CONTROLS)))
    if (isForTheEye(control)) checkControl(control);

  // What lets a finger through may still stop the eye.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
    const owner = text.parentElement;
    if (owner && text.data.trim() !== "" && isForTheEye(owner)) checkText(text, owner);
  }
  document.adoptedStyleSheets.pop();
  for (const [frame, top] of scrolled) frame.scrollTop = top;
  return misfits;
}
