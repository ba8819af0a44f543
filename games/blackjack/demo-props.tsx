import type { JSX } from "preact";
import { Appear, INK, PhoneKey, Sign, Travel, type DemoScene } from "#kit/screen";
import { HEART, SPADE } from "./screen/scene/suits.ts";

const TABLE = "M-24-10v40C-24 134 60 182 160 182S344 134 344 30v-40z";
const SHOE = [286, 26] as const;

export function Backdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v180H0z" fill="#1b1740" />
      <path d={TABLE} fill="#12704f" stroke="#83404a" stroke-width="14" />
      <path d="M10 40q150 90 300 0" fill="none" stroke="#ffd75e" opacity=".4" />
      <rect
        x="268"
        y="6"
        width="36"
        height="42"
        rx="5"
        fill="#57222b"
        stroke="#d9a650"
        stroke-width="2"
      />
      <g transform="translate(100 30)" stroke={INK} stroke-width="1.6">
        <circle r="15" fill="#f7f3ec" />
        <path d="M-17-7q17-18 34 0z" fill="#5df2c0" />
        <path d="M-8 11v10l16-10v10z" fill="#d4263c" />
        <path d="M-5-1v1M5-1v1M-4 7h8" stroke-width="2.4" />
      </g>
    </>
  );
}

/** It slides from the shoe at `from`, unless it lies there already. */
export function Card(props: {
  t: number;
  from?: number;
  x: number;
  y: number;
  rank: number | string;
  size?: number;
}): JSX.Element | null {
  const { t, from = -1, x, y, rank, size } = props;
  if (t < from) return null;
  const isRed = Number(rank) % 2 === 1;
  return (
    <Travel
      t={t}
      path={[
        [from, ...SHOE],
        [from + 0.45, x, y],
      ]}
      size={size}
    >
      <rect x="-14" y="-20" width="28" height="40" rx="4" fill="#fffaf0" stroke={INK} />
      <g fill={isRed ? "#d4263c" : INK}>
        <text y="-2" font-size="18">
          {rank}
        </text>
        <path d={isRed ? HEART : SPADE} transform="translate(-7 2) scale(.6)" />
      </g>
    </Travel>
  );
}

export function Chips({
  count,
  colour = "#e0374b",
}: {
  count: number;
  colour?: string;
}): JSX.Element {
  return (
    <g fill={colour}>
      {Array.from({ length: count }, (_, level) => (
        <g key={level} transform={`translate(0 ${level * -4}) scale(1 .7)`}>
          <circle cy="3" r="13" stroke={INK} />
          <circle r="13" />
          <circle
            r="10.5"
            stroke="#fff"
            stroke-width="3.5"
            stroke-dasharray="4 7"
            stroke-linecap="butt"
          />
        </g>
      ))}
    </g>
  );
}

/** A key for one more card, and a raised hand for no more. Each sinks at its own time. */
export function HitOrStand({
  t,
  hit,
  stand,
}: {
  t: number;
  hit?: number;
  stand?: number;
}): JSX.Element {
  return (
    <g stroke={INK} stroke-width="3" fill="none">
      <PhoneKey t={t} at={hit} x={27} y={118} height={52} colour="#5df2c0">
        <rect x="-11" y="-19" width="22" height="30" rx="4" fill="#fffaf0" stroke-width="1.5" />
        <path d="M-6-4H6M0-10V2" />
      </PhoneKey>
      <PhoneKey t={t} at={stand} x={73} y={118} height={52}>
        <path d="M-7-1v-14M-2-1v-18M3-1v-17M8-1v-12M-7 4l-6-6" stroke-width="3.8" />
        <path d="M-7-3H8v6a7 7 0 0 1-15 0z" fill={INK} />
      </PhoneKey>
    </g>
  );
}

/** Each tap adds a chip, and the last one confirms. */
export function betting(): Pick<DemoScene, "touches" | "phone"> {
  return {
    touches: [[[0.6, 50, 98]], [[1.1, 50, 98]], [[1.8, 60, 148]]],
    phone: (t) => (
      <>
        <Appear t={t} x={50} y={46} size={1.4}>
          <Chips count={1 + Number(t > 0.6) + Number(t > 1.1)} />
        </Appear>
        <PhoneKey
          t={t}
          at={t < 1 ? 0.6 : 1.1}
          x={50}
          y={90}
          width={76}
          height={34}
          colour="#38327a"
        >
          <Sign is="+" />
        </PhoneKey>
        <PhoneKey t={t} at={1.8} x={50} y={140} width={76}>
          <Sign is="yes" />
        </PhoneKey>
      </>
    ),
  };
}
