import "./top-bar.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { hidesReactions } from "../../preferences.ts";
import { isMuted, setMuted } from "../../kit/stage/sound.ts";
import { onWindow } from "../../stoppable.ts";
import { text } from "../../text.ts";
import { CopyButton } from "../../parts/copy-button.tsx";
import { useTitle } from "../../parts/hooks.ts";
import { Icon } from "../../parts/icon.tsx";
import { LanguageSwitch } from "../../parts/language-switch.tsx";
import { watchLayout } from "../../parts/relayout.ts";
import { useUnread } from "../party/unread.ts";

interface Props {
  title: string;
  progress: string;
  watchers: number;
  watchUrl: string;
  menu: ComponentChildren;
  /** Missing where there is no chat. */
  chatCount: number | undefined;
  isChatOpen: boolean;
  onChat: () => void;
  onHelp: () => void;
  /** Buttons that must be at hand at once. */
  children?: ComponentChildren;
}

/** The menu is all in the bar where it fits, and otherwise folds away behind a button. */
export function TopBar(props: Props): JSX.Element {
  const { match } = text;
  const [isMenuOpen, setMenuOpen] = useState(false);
  useTitle(props.title);
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    let lastRefusal: Element | null | undefined;
    const fit = (): void => {
      foldToFit(bar.current);
      // It stands beside its button, in a menu that has closed by the time that it comes.
      const refusal = bar.current?.querySelector(".menu [role=alert]");
      if (refusal && refusal !== lastRefusal) setMenuOpen(true);
      lastRefusal = refusal;
    };
    fit();
    return watchLayout(fit);
  }, []);
  useEffect(() => {
    if (!isMenuOpen) return undefined;
    return onWindow("pointerdown", (event) =>
      setMenuOpen(bar.current !== null && event.composedPath().includes(bar.current)),
    );
  }, [isMenuOpen]);
  // A switch shows its new state in the menu, and so does sharing. Any other button works elsewhere.
  const closeOnceChosen = ({ target }: Event): void => {
    const button = (target as Element).closest("button:not([aria-pressed])");
    if (button && !button.closest(".share")) setMenuOpen(false);
  };
  // The style sheet shows it in the bar where there is room, and otherwise in the menu.
  const share = (
    <CopyButton
      isShared
      content={props.watchUrl}
      label={
        <>
          <Icon name="share" /> {text.audience.share}
        </>
      }
    />
  );
  return (
    <header class="top-bar" ref={bar}>
      <div class="grow">
        <h1 tabIndex={-1}>{props.title}</h1> <span class="hint">{props.progress}</span>
      </div>
      <span class="hint watchers">
        <span class="when-wide">{match.watchers(props.watchers)}</span>
      </span>
      <a class="button round" href={props.watchUrl} target="_blank" rel="noreferrer">
        <Icon name="eye" /> <span class="when-wide">{match.watchLink}</span>
        {props.watchers > 0 && <b aria-hidden="true">{props.watchers}</b>}
      </a>
      {share}
      {props.children}
      {props.chatCount !== undefined && <ChatButton {...props} chatCount={props.chatCount} />}
      <button
        type="button"
        class="round menu-button"
        aria-label={match.menu}
        aria-expanded={isMenuOpen}
        onClick={() => setMenuOpen(!isMenuOpen)}
      >
        <Icon name={isMenuOpen ? "close" : "menu"} />
      </button>
      <div class={isMenuOpen ? "menu open" : "menu"} onClick={closeOnceChosen}>
        <button type="button" onClick={props.onHelp}>
          <Icon name="help" /> <span class="when-folded">{match.howToPlay}</span>
        </button>
        <button type="button" aria-pressed={isMuted.value} onClick={() => setMuted(!isMuted.value)}>
          <Icon name={isMuted.value ? "muted" : "sound"} />{" "}
          <span class="when-folded">{match.mute}</span>
        </button>
        <button
          type="button"
          aria-pressed={hidesReactions.value}
          onClick={() => (hidesReactions.value = !hidesReactions.value)}
        >
          <Icon name={hidesReactions.value ? "blank" : "smile"} />{" "}
          <span class="when-folded">{text.audience.hideReactions}</span>
        </button>
        {share}
        {props.menu}
        <LanguageSwitch />
      </div>
    </header>
  );
}

/** Measured, since the room it needs depends on the language and on who is host. */
function foldToFit(bar: HTMLElement | null): void {
  bar?.toggleAttribute("data-spread", true);
  bar?.toggleAttribute("data-spread", bar.scrollWidth <= bar.clientWidth);
}

function ChatButton({ chatCount, isChatOpen, onChat }: Props & { chatCount: number }): JSX.Element {
  const unread = useUnread("chat", chatCount, isChatOpen);
  return (
    <button
      type="button"
      class="round chat-button"
      aria-label={unread > 0 ? text.lobby.unread(unread) : text.lobby.chat}
      aria-expanded={isChatOpen}
      onClick={onChat}
    >
      <Icon name={isChatOpen ? "close" : "chat"} />
      {unread > 0 && <b>{unread}</b>}
    </button>
  );
}
