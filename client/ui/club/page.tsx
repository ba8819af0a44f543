import "./club.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hasCode, isRefused } from "../../../shared/refusal.ts";
import { path, ROOT } from "../../address.ts";
import { useTitle } from "../../parts/hooks.ts";
import { Icon } from "../../parts/icon.tsx";
import { LanguageSwitch } from "../../parts/language-switch.tsx";
import { lazy } from "../../parts/lazy.tsx";
import { Logo } from "../../parts/logo.tsx";
import { Notice, RefusalNotice } from "../../parts/notice.tsx";
import { text } from "../../text.ts";
import { Claims } from "./claims.tsx";
import { ClubContext, useAdmission, useClub } from "./club.ts";
import { Debts } from "./debts.tsx";
import { Door } from "./door.tsx";
import { Lounge } from "./lounge.tsx";
import { NightPage } from "./night.tsx";
import { Nights } from "./nights.tsx";
import { LinkOffer, useOfferedToken } from "./offer.tsx";
import { ClubLink } from "./parts.tsx";
import { PersonPage } from "./person.tsx";
import { addressOfBest, Records } from "./records.tsx";
import { Champions, NewCrown } from "./seasons.tsx";
import { Shelf } from "./shelf.tsx";
import { SeasonTable } from "./table.tsx";
import { words } from "./words.ts";
import { LinkNudge, You } from "./you.tsx";

const REFRESH_MS = 4000;
const TABS = [
  { name: "table", to: "", icon: "scores" },
  { name: "nights", to: "nights", icon: "party" },
  { name: "records", to: "records", icon: "play" },
  { name: "shelf", to: "shelf", icon: "games" },
  { name: "you", to: "you", icon: "smile" },
] as const;

const LazyReplay = lazy(async () => (await import("./replay.tsx")).RecordReplay);

export function ClubPage({ clubId }: { clubId: string }): JSX.Element {
  const [offered, offer] = useOfferedToken(clubId);
  const [visit, refresh] = useAdmission(clubId, REFRESH_MS);
  if (!visit) return <Notice isWaiting title={text.connection.connecting} />;

  const linkOffer = offered && (
    <LinkOffer
      key={offered}
      token={offered}
      current={isRefused(visit) ? undefined : visit.pass}
      onDone={() => refresh().then(() => offer(undefined))}
    />
  );
  if (!isRefused(visit)) {
    return (
      <ClubContext.Provider key={visit.club.personId} value={visit}>
        <Inside notice={linkOffer} />
      </ClubContext.Provider>
    );
  }
  if (!hasCode(visit.refusal, "not-in-club")) return <RefusalNotice refusal={visit.refusal} />;
  return (
    <Door clubId={clubId} isWaiting={!!visit.refusal.isWaiting} onAsked={refresh} onPaste={offer}>
      {linkOffer}
    </Door>
  );
}

function Inside({ notice }: { notice: JSX.Element | "" | undefined }): JSX.Element {
  const { club } = useClub();
  const below = path.value.slice(2);
  const [page = "", id] = below;
  useTitle(club.name);
  // The link that was followed has gone, and the focus with it.
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (page && document.activeElement === document.body)
      body.current?.focus({ preventScroll: true });
  }, [page, id]);

  const best = club.records.find((it) => addressOfBest(it) === below.join("/"));
  if (best) return <LazyReplay best={best} />;
  const tab = TABS.find(({ to }) => to === page) ?? TABS[0];
  return (
    <main class={page ? "club" : "club front"}>
      <Lounge />
      <nav class="club-tabs" aria-label={words.pages.label}>
        {TABS.map(({ name, to, icon }) => (
          <ClubLink key={name} to={to} aria-current={name === tab.name ? "page" : undefined}>
            <Icon name={icon} />
            <span>{words.pages[name]}</span>
          </ClubLink>
        ))}
      </nav>
      <div class="stack club-body" tabIndex={-1} ref={body}>
        {notice}
        <Claims />
        <Page key={below.join()} page={page} id={id} />
        <footer class="page-foot">
          <a class="button club-home" href={ROOT}>
            <Logo />
          </a>
          <LanguageSwitch />
        </footer>
      </div>
      <NewCrown />
    </main>
  );
}

function Page({ page, id }: { page: string; id: string | undefined }): JSX.Element {
  const person = useClub().club.people.find((it) => String(it.id) === id);
  if (page === "people" && person) return <PersonPage person={person} />;
  if (page === "nights") return id ? <NightPage id={id} /> : <Nights />;
  if (page === "records") return <Records />;
  if (page === "shelf") return <Shelf />;
  if (page === "you") return <You />;
  return (
    <>
      <LinkNudge />
      <SeasonTable />
      <Debts />
      <Champions />
    </>
  );
}
