import { itemAt, teamOf, TICK, type Point, type Seat } from "#kit/rules";
import { badgeLook, INK } from "#kit/screen";
import type { ComponentChildren, JSX } from "preact";
import { foresee } from "../../rules/foresee.ts";
import { GOLD, skyOf } from "../../screen/scene/skies.ts";
import { colourOf, type Props } from "./teams.ts";

/** Each thing glides for as long as the map is between views, so it is sent that far ahead. */
const GLIDE_TICKS = 6;
const WINGS = "M0 0Q.5-.8 1.1-.6.8 0 0 0Q-.8 0-1.1-.6-.5-.8 0 0z";

/** The pitch on a controller: enough to aim by, with the TV to say the rest. */
export function PitchMap(props: Props): JSX.Element {
  const { view, options, mine } = props;
  const { pitch, walls, number } = itemAt(options.levels, view.levelIndex);
  const { blastReach, bludgerRadius, warningTicks } = options.tuning;
  const { snitch, bludgers } = foresee(view, options, GLIDE_TICKS);
  const [light, dark] = skyOf(number).grass;
  const outline = pitch.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <g key={number} class="pitch-map">
      <pattern id="mown" width="4" height="4" x="-1" patternUnits="userSpaceOnUse">
        <rect width="4" height="4" fill={dark} />
        <rect width="2" height="4" fill={light} />
      </pattern>
      <polygon class="stands" points={outline} />
      <polygon class="grass" points={outline} fill="url(#mown)" />
      {walls.map(({ from, to, radius }, at) => (
        <path
          key={at}
          class="wall"
          d={`M${from.x} ${from.y}L${to.x} ${to.y}`}
          stroke-width={2 * radius}
        />
      ))}
      {view.players.map(({ x, y, landTick }, seat) => {
        const left = (landTick - view.tick) / warningTicks;
        return (
          left > 0 && (
            <g key={seat} fill={colourOf(seat)} transform={`translate(${x} ${y})`}>
              <circle class="warning" r={blastReach} data-mine={mine.includes(seat)} />
              <circle r={blastReach * (1 - left)} opacity="0.8" />
            </g>
          )
        );
      })}
      {bludgers.map((place, at) => (
        <Gliding key={at} to={place}>
          <circle class="bludger" r={bludgerRadius} />
        </Gliding>
      ))}
      {snitch && view.phase === "flying" && (
        <Gliding key={view.releaseTick} to={snitch}>
          <path class="snitch" d={WINGS} fill="#fff" />
          <circle class="snitch" r="0.45" fill={GOLD} />
        </Gliding>
      )}
      {view.steerers.map((seat) => (
        <Seeker key={seat} {...props} seat={seat} />
      ))}
    </g>
  );
}

function Seeker({ view, seats, seat }: Props & { seat: Seat }): JSX.Element {
  const { x, y, vx, vy } = itemAt(view.crafts, teamOf(seat));
  const { name, badge } = itemAt(seats, seat);
  const { colour, emblem } = badgeLook(badge);
  const seconds = GLIDE_TICKS * TICK;
  return (
    <Gliding to={{ x: x + vx * seconds, y: y + vy * seconds }}>
      <g opacity={itemAt(view.tallies, teamOf(seat)).isImmune ? 0.55 : 1}>
        <circle class="cloak" r="1.05" fill={colourOf(seat)} />
        <circle class="cloak" r="0.6" fill={colour} />
        <path d={emblem} fill={INK} transform="translate(-.42 -.42) scale(.035)" />
      </g>
      {/* Scaled down, since a browser may have a least size of type. */}
      <text y="-22" transform="scale(.065)">
        {name}
      </text>
    </Gliding>
  );
}

function Gliding({ to, children }: { to: Point; children: ComponentChildren }): JSX.Element {
  return (
    <g class="gliding" style={{ transform: `translate(${to.x}px, ${to.y}px)` }}>
      {children}
    </g>
  );
}
