import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { TEAM_COLOURS, type TeamColours } from "./screen/teams.ts";

const [KESTRELS, OTTERS] = TEAM_COLOURS;
const WING = "M6-3Q18-26 42-22 38-13 31-12 30-5 22-5 18 2 6 2z";

function Seeker({ team, place }: { team: TeamColours; place: string }): JSX.Element {
  return (
    <g transform={place} stroke="#14122e" stroke-width="2" stroke-linejoin="round">
      <path d="M-30-7-130 0-30 7z" fill={team.main} opacity=".6" stroke="none" />
      <path d="M-24-3-48-10-44-3-51 0-44 3-48 10-24 3z" fill="#e8b866" />
      <rect x="-26" y="-2.5" width="64" height="5" rx="2.5" fill="#a9683a" />
      <path d="M8-12 20-11 28-2 24-1 17-7H8v14h9l7-6 4 1-8 9-12 1z" fill={team.main} />
      <path d="M8-12Q-10-14-30-20l6 13-7 7 7 7-6 13Q-10 14 8 12 14 0 8-12" fill={team.main} />
      <path d="M-17-10-8 0l-9 10" fill="none" stroke={team.trim} stroke-width="3.5" />
      <circle cx="8" r="8" fill="#f7cfa8" />
      <path d="M11-7.5a8 8 0 1 0 0 15Q6 0 11-7.5" fill={team.trim} />
    </g>
  );
}

export default function Picture(): JSX.Element {
  const id = useId();
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <linearGradient id={`${id}sky`} x2="0" y2="1">
        <stop stop-color="#35277d" />
        <stop offset=".45" stop-color="#c2548a" />
        <stop offset=".8" stop-color="#ffb066" />
      </linearGradient>
      <radialGradient id={`${id}glow`}>
        <stop stop-color="#fff6c9" />
        <stop offset="1" stop-color="#ffc93d" stop-opacity="0" />
      </radialGradient>
      <path d="M0 0h320v180H0z" fill={`url(#${id}sky)`} />
      <g fill="none" stroke-linecap="round">
        <path d="M-10 140Q160 100 330 140" stroke="#33245c" stroke-width="38" />
        <g stroke-width="4.5" stroke-dasharray="0 8">
          <path d="M-10 129Q160 89 330 129" stroke={KESTRELS.trim} />
          <path d="M-6 137Q160 98 330 138" stroke={KESTRELS.main} />
          <path d="M-10 146Q160 106 330 146" stroke={OTTERS.main} />
        </g>
        <path d="M-10 155Q160 115 330 155v30H-10z" fill="#2c8a52" />
        <ellipse cx="160" cy="172" rx="70" ry="17" stroke="#c9f2c9" stroke-width="2" />
        <g stroke="#ffd977" stroke-width="3">
          <path d="M22 160V84M48 156V58M298 160V84M272 156V58" />
          <path d="M22 84a9 12 0 1 0-.1 0M48 58a10 14 0 1 0-.1 0M298 84a9 12 0 1 0-.1 0M272 58a10 14 0 1 0-.1 0" />
        </g>
      </g>
      <Seeker team={KESTRELS} place="translate(116 112) rotate(-42)" />
      <Seeker team={OTTERS} place="translate(208 116) rotate(-132)" />
      <g transform="translate(160 48)" stroke-linejoin="round">
        <circle r="44" fill={`url(#${id}glow)`} />
        <g fill="#fffdf2" stroke="#8a5410" stroke-width="1.5">
          <path d={WING} />
          <path d={WING} transform="scale(-1 1)" />
          <circle r="12" fill="#ffc21f" />
        </g>
        <circle cx="-4" cy="-4" r="3.5" fill="#fff" />
      </g>
    </svg>
  );
}
