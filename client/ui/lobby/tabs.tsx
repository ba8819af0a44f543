import "./tabs.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { itemAt } from "../../../shared/lists.ts";
import { Icon } from "../../parts/icon.tsx";
import { text } from "../../text.ts";
import { useUnread } from "../party/unread.ts";
import { useVisit } from "../party/visit.ts";

const TABS = ["party", "games", "snacks", "chat", "scores"] as const;
/** As in `lobby.css`. */
const WIDE = "(min-width: 960px)";

type Tab = (typeof TABS)[number];

export interface Tabs {
  /** Missing on a wide screen, which shows them all at once. */
  current: Tab | undefined;
  open: (tab: Tab) => void;
}

export function useTabs(): Tabs {
  const [query] = useState(() => matchMedia(WIDE));
  const [isWide, setWide] = useState(query.matches);
  const [chosen, choose] = useState<Tab>("party");
  useEffect(() => {
    const follow = (): void => {
      setWide(query.matches);
      // A tablet that is turned keeps showing what was being used.
      const used = TABS.find((tab) => document.activeElement?.closest(`#${tab}-panel`));
      if (used) choose(used);
    };
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, []);
  function open(tab: Tab): void {
    choose(tab);
    scrollTo(0, 0);
  }
  return { current: isWide ? undefined : chosen, open };
}

/** It stays on the page behind its tab, and so keeps what has been typed into it. */
export function Panel(props: { tabs: Tabs; tab: Tab; children: ComponentChildren }): JSX.Element {
  const { tabs, tab } = props;
  const isOpen = (tabs.current ?? tab) === tab;
  return (
    <div
      id={`${tab}-panel`}
      class={isOpen ? "stack open" : "stack"}
      role={tabs.current && "tabpanel"}
      aria-labelledby={tabs.current && `${tab}-tab`}
    >
      {props.children}
    </div>
  );
}

export function TabBar({ current, open }: Tabs): JSX.Element | null {
  const { party } = useVisit();
  const lengths = {
    party: party.members.length,
    games: party.games.filter(({ title }) => title).length,
    snacks: party.snacks.length,
    chat: party.chatCount,
    scores: party.history.length,
  };
  const unread = TABS.map((tab) => useUnread(tab, lengths[tab], (current ?? tab) === tab));
  if (!current) return null;

  function onKeyDown(event: KeyboardEvent, at: number): void {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const tab = itemAt(TABS, (to + TABS.length) % TABS.length);
    open(tab);
    document.getElementById(`${tab}-tab`)?.focus();
  }

  return (
    <div class="tabs" role="tablist">
      {TABS.map((tab, at) => {
        const count = itemAt(unread, at);
        return (
          <button
            key={tab}
            id={`${tab}-tab`}
            type="button"
            role="tab"
            aria-selected={tab === current}
            aria-controls={`${tab}-panel`}
            aria-describedby={count > 0 ? `${tab}-news` : undefined}
            tabIndex={tab === current ? 0 : -1}
            onClick={() => open(tab)}
            onKeyDown={(event) => onKeyDown(event, at)}
          >
            <Icon name={tab} />
            <span>{text.lobby.tabs[tab]}</span>
            {count > 0 && (
              <b aria-hidden="true" data-count={count}>
                <span id={`${tab}-news`} hidden>
                  {text.lobby.news(count)}
                </span>
              </b>
            )}
          </button>
        );
      })}
    </div>
  );
}
