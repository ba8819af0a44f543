import type { JSX, RefObject } from "preact";
import { useContext } from "preact/hooks";
import type { LiveView } from "../../../../shared/kit/contract.ts";
import { isRefused } from "../../../../shared/refusal.ts";
import type { LiveScreen } from "../../../kit/contract.ts";
import type { Frame, Ghost } from "../../../kit/stage/live-scene.ts";
import { loadCode } from "../../../net/scripts.ts";
import { useLoaded } from "../../../parts/hooks.ts";
import { VisitContext } from "../../party/visit.ts";
import type { PlayProps } from "../play.ts";

export type GhostIn = (frame: Frame<LiveView>) => Ghost | undefined;

export interface GhostProps extends PlayProps<LiveScreen> {
  /** While there is a ghost, this holds the way to place it in a frame. */
  ghostIn: RefObject<GhostIn | undefined>;
  onChoosing: (isChoosing: boolean) => void;
}

/** Only a club's member who is the one person in the match, and has its board, fetches any of it. */
export function LazyGhost(props: GhostProps): JSX.Element | null {
  const { connection, playback, screen, role } = props;
  const locals = useContext(VisitContext)?.locals;
  const people = playback.shown.value.seats.filter(({ presence }) => presence !== "bot");
  const driver = locals?.find(({ memberId }) => memberId === people[0]?.memberId);
  const clubToken = driver?.you.value?.clubToken;
  const [seat] = connection.mine;
  const load = clubToken && people.length === 1 && !role ? screen.loadGhostRace : undefined;
  const code = useLoaded(
    () => load && loadCode(() => Promise.all([import("./ghost.tsx"), load()])),
    [load],
  );
  if (!code || isRefused(code) || !clubToken || seat === undefined) return null;
  const [{ GhostPanel }, { default: race }] = code;
  return <GhostPanel {...props} {...{ race, seat, clubToken }} />;
}
