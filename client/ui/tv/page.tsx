import "./tv.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { parseCode } from "../../../shared/party/code.ts";
import type { PartyView } from "../../../shared/party/schema.ts";
import { isTableTop } from "../../../shared/party/table-top-ids.ts";
import { isRefused } from "../../../shared/refusal.ts";
import type { ScreenPass } from "../../../shared/wire/protocol.ts";
import { goTo } from "../../address.ts";
import { Link } from "../../net/link.ts";
import { keepPass, passFor } from "../../net/screen-pass.ts";
import { isAudible, setMuted } from "../../kit/stage/sound.ts";
import { usePartyFaces } from "../../party-faces.ts";
import { onWindow } from "../../stoppable.ts";
import { text } from "../../text.ts";
import { LazyMatch, prefetchGame } from "../game-pages.ts";
import { useLoaded, useOpened, useTitle } from "../../parts/hooks.ts";
import { LinkBanner, LinkNotice } from "../../parts/link-status.tsx";
import { Notice, RefusalNotice } from "../../parts/notice.tsx";
import { useRootClass } from "../../parts/root-class.ts";
import { Splash } from "../party/splash.tsx";
import { useWakeLock } from "../../parts/wake-lock.ts";
import { Bracket } from "../party/bracket.tsx";
import { ResetBy } from "../party/host-deeds.tsx";
import { Presenter } from "../presenter/presenter.tsx";
import { CalledIt } from "../party/prophets.tsx";
import { yetToVote } from "../evening/vote.tsx";
import { TvFault } from "./fault.tsx";
import { TvLobby } from "./lobby.tsx";
import { TvEvening } from "./evening.tsx";
import { useLinger } from "./linger.ts";
import { TvResult } from "./podium.tsx";
import { keepPanelsFitted } from "./scale.ts";
import { pickedId } from "../../catalog.ts";

/** The party on a shared screen. It needs no name and no input. */
export function TvPage({ typedCode }: { typedCode: string | undefined }): JSX.Element {
  // Once it has its pass, the address follows the party and not the other way round.
  const pass = useLoaded(async () => {
    const code = typedCode === undefined ? undefined : parseCode(typedCode);
    return isRefused(code) ? code : ((await passFor(code)) ?? "none");
  }, []);
  useRootClass("on-tv");
  useEffect(keepPanelsFitted, []);
  useEffect(() => {
    // "Press any key for sound" must hold on a screen that was muted as somebody's laptop.
    return onWindow("keydown", () => setMuted(false));
  }, []);

  if (!pass) return <Notice isWaiting title={text.connection.connecting} />;
  if (pass === "none") return <Notice title={text.tv.disconnected} hasWayHome />;
  return isRefused(pass) ? <RefusalNotice refusal={pass.refusal} /> : <Connected pass={pass} />;
}

function Connected({ pass }: { pass: ScreenPass }): JSX.Element {
  const link = useOpened(() => new Link<PartyView>("connections", pass.token), [pass]);
  const party = link.state.value;
  const isShutOut = link.refusal.value?.code === "not-a-member";
  useTitle(party?.theme);
  useWakeLock(true);
  usePartyFaces(party);

  useEffect(() => {
    if (isShutOut) keepPass(null);
    if (isShutOut || !party) return;
    keepPass({ ...pass, code: party.code });
    goTo(party.isCodeHidden ? "tv" : `tv/${party.code}`, { replace: true });
  }, [party?.code, party?.isCodeHidden, isShutOut]);
  useEffect(() => {
    if (link.status.value === "live") void link.request("sound", { on: isAudible.value });
  }, [link.status.value, isAudible.value]);

  if (isShutOut) return <Notice title={text.tv.disconnected} hasWayHome />;
  if (!party || link.hasStopped) return <LinkNotice link={link} onTakeBack={() => link.open()} />;
  return (
    <>
      <LobbyOrMatch party={party} link={link} />
      {!isAudible.value && <SoundOffer />}
      <Presenter party={party} />
      <LinkBanner link={link} />
    </>
  );
}

/** The top line of every screen makes room for it. */
function SoundOffer(): JSX.Element {
  useRootClass("silent");
  return <p class="sound-offer">{text.tv.pressForSound}</p>;
}

/** Follows the party into each match, and out again. */
function LobbyOrMatch({ party, link }: { party: PartyView; link: Link<PartyView> }): JSX.Element {
  const { sitting } = party;
  const gameId = pickedId(party);
  const runningId = sitting?.status === "playing" && !isTableTop(sitting.gameId) ? sitting.id : "";
  // Once half the room has voted, it has had enough of the podium.
  const { status, votes } = party.evening;
  const hasMovedOn = votes.length > 0 && votes.length >= yetToVote(party).length;
  const lastId = useLinger(runningId, hasMovedOn);
  useEffect(() => prefetchGame(gameId), [gameId]);

  const isLingering = sitting?.id === lastId && sitting.status === "finished" && party.isDecided;
  const matchId = runningId || (isLingering ? lastId : "");
  const Between = status === "over" ? TvEvening : TvLobby;
  if (sitting?.isFaulty && sitting.id === lastId) return <TvFault sitting={sitting} />;
  if (!matchId) return <Between party={party} link={link} />;
  const surroundings = {
    remark: sitting && <CalledIt sitting={sitting} />,
    afterwards: <Bracket party={party} />,
    Result: TvResult,
    role: "tv" as const,
    hiddenKeys: sitting?.hiddenKeys,
  };
  return (
    <>
      <LazyMatch key={matchId} matchId={matchId} locals={[]} surroundings={surroundings} />
      {sitting && <ResetBy sitting={sitting} />}
      <Splash key={`splash ${matchId}`} />
    </>
  );
}
