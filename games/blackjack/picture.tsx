import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { CLUB, DIAMOND, HEART, SPADE } from "./screen/scene/suits.ts";

const TABLE = "M-14-10v30C-14 124 60 172 160 172S334 124 334 20v-30z";

export default function Picture(): JSX.Element {
  const id = useId();
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <radialGradient id={`${id}felt`} cy=".4" r=".65">
        <stop stop-color="#22a873" />
        <stop offset="1" stop-color="#084536" />
      </radialGradient>
      <path d="M0 0h320v180H0z" fill="#1b1740" />
      <path d={TABLE} fill={`url(#${id}felt)`} stroke="#d9a650" stroke-width="22" />
      <g fill="none">
        <path d={TABLE} stroke="#57222b" stroke-width="18" />
        <path d={TABLE} stroke="#83404a" stroke-width="5" />
        <path d="M20 30q140 130 280 0M14 48q146 134 292 0" stroke="#ffd75e" opacity=".5" />
      </g>
      <g fill="#ffd75e" opacity=".45">
        <path d={CLUB} transform="translate(52 18)" />
        <path d={DIAMOND} transform="translate(244 18)" />
      </g>
      <g transform="translate(134 78) rotate(-13)">
        <rect x="-35" y="-46" width="72" height="100" rx="8" opacity=".25" />
        <rect x="-35" y="-49" width="70" height="98" rx="7" fill="#fffaf0" />
        <path d="M-29-27l5-15 5 15m-8-4h6" fill="none" stroke="#14122e" stroke-width="2.6" />
        <path d={SPADE} transform="translate(-23 -20) scale(1.7)" fill="#14122e" />
      </g>
      <g transform="translate(186 80) rotate(12)" stroke-linejoin="round">
        <rect x="-38" y="-47" width="73" height="100" rx="8" opacity=".25" />
        <rect x="-35" y="-49" width="70" height="98" rx="7" fill="#fffaf0" />
        <path d="M-28-42v15m10-15l-9 7 9 8" fill="none" stroke="#d4263c" stroke-width="2.6" />
        <path d="M-24 41q0-28 26-28t26 28z" fill="#d4263c" />
        <path d="M-13-14h30l3 28h-36z" fill="#b9b4cf" />
        <circle cx="2" cy="-5" r="12" fill="#ffd9b3" />
        <path d="M-10-1q12 7 24 0 0 16-12 22-12-6-12-22" fill="#e9e5fa" />
        <path d="M-11-13l-3-18 9 8 7-12 7 12 9-8-3 18z" fill="#f2b632" />
        <path d="M-3-6h0M7-6h0" stroke="#14122e" stroke-width="3" stroke-linecap="round" />
        <path d={HEART} transform="translate(-5 24) scale(.6)" fill="#fffaf0" />
      </g>
      <Chips x={98} y={140} colour="#e0374b" count={4} />
      <Chips x={226} y={138} colour="#2f7de1" count={3} />
      <Chips x={196} y={150} colour="#2b2850" count={2} />
    </svg>
  );
}

function Chips(stack: { x: number; y: number; colour: string; count: number }): JSX.Element {
  return (
    <g transform={`translate(${stack.x} ${stack.y})`} fill={stack.colour}>
      {Array.from({ length: stack.count }, (_, level) => (
        <g key={level} transform={`translate(0 ${level * -5}) scale(1 .7)`}>
          <circle cy="4" r="18" stroke="#14122e" stroke-opacity=".5" />
          <circle r="18" />
          <circle r="15" stroke="#fff" stroke-width="5" stroke-dasharray="6 9.7" />
          <circle r="8" stroke="#fff" />
        </g>
      ))}
    </g>
  );
}
