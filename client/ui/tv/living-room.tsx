import "./room.css";
import "./wall.css";
import "./floor.css";
import type { ComponentChildren, JSX } from "preact";
import { Logo } from "../../parts/logo.tsx";
import { Crowd } from "./crowd.tsx";
import { Cat, Door, FairyLights } from "./furniture.tsx";
import { Theme } from "./name.tsx";
import { Invitation, Panel, type TvProps } from "./panels.tsx";
import { SnackTable } from "./snacks.tsx";

/** In em of the smallest text, as in room.css. */
const WIDTH = 53;
const MARGIN = { door: 6, table: 11, bare: 1.5 };
const FLOORS = {
  deep: { height: 13, mostRows: 3, snacks: 2 },
  shallow: { height: 8, mostRows: 2, snacks: 1 },
};

interface Props extends TvProps {
  /** What hangs on the wall needs most of the height. */
  isWallTall: boolean;
  /** For the wall, beside the invitation. */
  children: ComponentChildren;
}

/** A living room at night. What the party has hangs on its wall, and its people sit below. */
export function LivingRoom({ party, link, isWallTall, children }: Props): JSX.Element {
  const { members, snacks, theme } = party;
  const isEmpty = members.length === 0;
  const depth = isWallTall || isEmpty ? FLOORS.shallow : FLOORS.deep;
  const width = WIDTH - MARGIN.door - (snacks.length > 0 ? MARGIN.table : MARGIN.bare);
  return (
    <main
      class="tv tv-room"
      data-wall={isWallTall ? "tall" : isEmpty ? "inviting" : "low"}
      style={{ "--floor": depth.height }}
    >
      <FairyLights />
      <Panel class="tv-title">
        <Logo />
        <Theme theme={theme} />
      </Panel>
      <div class="tv-wall">
        <Invitation party={party} link={link} />
        {children}
      </div>
      <div class="tv-floor">
        <Door visitor={Math.max(0, ...members.map(({ id }) => id))} />
        {snacks.length > 0 && <SnackTable snacks={snacks} named={depth.snacks} />}
        <Crowd party={party} floor={{ ...depth, left: MARGIN.door, width, bottom: 0.2 }} />
        {isEmpty && <Cat />}
      </div>
    </main>
  );
}
