import type { JSX } from "preact";
import { useId } from "preact/hooks";

const STARS =
  "M18 22h0M52 60h0M84 16h0M122 40h0M160 12h0M204 22h0M300 18h0M308 104h0M226 112h0M190 166h0M14 96h0M128 168h0";
const TRACK = "M-10 160C60 176 110 150 160 146S290 170 330 110";

export default function Picture(): JSX.Element {
  const id = useId();
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <radialGradient id={`${id}sky`} cx=".25" cy=".1" r="1">
        <stop stop-color="#7133b0" />
        <stop offset=".5" stop-color="#261c66" />
        <stop offset="1" stop-color="#0d0b26" />
      </radialGradient>
      <radialGradient id={`${id}glow`}>
        <stop stop-color="#fff" />
        <stop offset=".3" stop-color="#5df2e0" stop-opacity=".8" />
        <stop offset="1" stop-color="#2a8cff" stop-opacity="0" />
      </radialGradient>
      <path d="M0 0h320v180H0z" fill={`url(#${id}sky)`} />
      <circle cx="256" cy="56" r="56" fill={`url(#${id}glow)`} />
      <g fill="none" stroke-linecap="round">
        <path d={STARS} stroke="#fff" stroke-width="2" />
        <path d={TRACK} stroke="#8f86ff" stroke-opacity=".2" stroke-width="26" />
        <path d={TRACK} stroke="#6a5fd6" stroke-width="17" stroke-dasharray="0 30" />
        <path
          d="M256 56c14-10 26 12 8 28M256 56c10 14-12 26-28 8M256 56c-14 10-26-12-8-28M256 56c-10-14 12-26 28-8"
          stroke="#d6fffa"
          stroke-width="3"
        />
        <g transform="translate(52 52) rotate(-20)" stroke="#ffa14d">
          <ellipse rx="30" ry="14" stroke="#ff5c8a" stroke-opacity=".35" stroke-width="11" />
          <ellipse rx="26" ry="11" stroke-width="5" />
          <circle r="16" fill="#05030f" stroke="#ffe6b8" stroke-width="1.5" />
        </g>
      </g>
      <g transform="translate(158 94) rotate(68)">
        <path d="M-11 32q-6 24 11 62 17-38 11-62" fill="#ff8a3d" />
        <path d="M-6 32q-3 16 6 36 9-20 6-36" fill="#fff0a8" />
        <path d="M-16 2q-18 14-15 40l19-12h24l19 12q3-26-15-40" fill="#c93a2c" />
        <path d="M0-52C24-32 24 6 14 34h-28C-24 6-24-32 0-52" fill="#f7f3ec" />
        <path d="M0-52C24-32 24 6 14 34H6C14 6 14-30 0-52" fill="#cfc9e8" />
        <path d="M0-52q12 10 16 25h-32q4-15 16-25" fill="#ff6242" />
        <circle cy="-6" r="10" fill="#62d0ff" stroke="#14122e" stroke-width="3.5" />
      </g>
      <g transform="translate(262 132) rotate(16)" stroke-linecap="round">
        <rect x="-16" y="-16" width="32" height="32" rx="8" fill="#fff" />
        <path d="M-8-8h0M8-8h0M0 0h0M-8 8h0M8 8h0" stroke="#14122e" stroke-width="6" />
      </g>
    </svg>
  );
}
