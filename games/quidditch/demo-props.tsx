import type { JSX } from "preact";
import { INK, Trace, Travel, type Path } from "#kit/screen";
import { TEAM_COLOURS } from "./screen/teams.ts";

const WING = "M4-2Q11-16 25-13 22-5 13-3 11 1 4 1z";

export function Backdrop(): JSX.Element {
  const [home, away] = TEAM_COLOURS;
  const oval = { x: 6, y: 6, width: 308, height: 168, rx: 70 };
  return (
    <>
      <path d="M0 0h320v180H0z" fill="#33245c" />
      <rect {...oval} fill="#226e45" stroke={home.trim} stroke-width="5" stroke-dasharray="0 16" />
      <rect
        {...oval}
        fill="none"
        stroke={away.main}
        stroke-width="5"
        stroke-dasharray="0 16"
        stroke-dashoffset="8"
      />
      <g fill="none" stroke-width="2" opacity=".45">
        <path d="M160 12v156m0-54a24 24 0 1 0-.1 0" stroke="#c9f2c9" />
        <path
          d="M26 76a4 8 0 1 0-.1 0m0 22a4 8 0 1 0-.1 0m0 22a4 8 0 1 0-.1 0M294 76a4 8 0 1 0-.1 0m0 22a4 8 0 1 0-.1 0m0 22a4 8 0 1 0-.1 0"
          stroke="#ffd977"
        />
      </g>
    </>
  );
}

export function Seeker({ t, path, side }: { t: number; path: Path; side: 0 | 1 }): JSX.Element {
  const { main, trim } = TEAM_COLOURS[side];
  return (
    <>
      <Trace t={t} path={path} colour={`${main}99`} width={6} seconds={3.5} />
      <Travel t={t} path={path} turns size={0.6}>
        <g stroke={INK} stroke-width="2.5">
          <path d="M-24-3-48-10-44-3-51 0-44 3-48 10-24 3H38v-6z" fill="#e8b866" />
          <path d="M8-12Q-10-14-30-20l6 13-7 7 7 7-6 13Q-10 14 8 12 14 0 8-12" fill={main} />
          <circle cx="8" r="9" fill={trim} />
        </g>
      </Travel>
    </>
  );
}

export function Snitch({ t }: { t: number }): JSX.Element {
  const flap = `rotate(${Math.sin(t * 28) * 18})`;
  return (
    <g fill="#fffdf2" stroke="#8a5410">
      <circle r="15" fill="#ffe98a" opacity=".3" stroke="none" />
      <path d={WING} transform={flap} />
      <path d={WING} transform={`scale(-1 1) ${flap}`} />
      <circle r="7" fill="#ffc21f" />
    </g>
  );
}

export function Bludger(): JSX.Element {
  return (
    <>
      <circle r="10" fill={INK} stroke="#ff8a7a" stroke-width="2" />
      <path d="m-6-4 4 2m8-2-4 2M-3 5q3-3 6 0" fill="none" stroke="#fff" stroke-width="1.6" />
    </>
  );
}

export function Burst({ colour }: { colour: string }): JSX.Element {
  return (
    <circle
      r="27"
      fill="none"
      stroke={colour}
      stroke-width="12"
      stroke-dasharray="3 11.1"
      stroke-linecap="butt"
    />
  );
}
