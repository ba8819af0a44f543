import type { JSX } from "preact";

export default function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h320v180H0z" fill="#3d1160" />
      <circle
        cx="160"
        cy="70"
        r="100"
        fill="none"
        stroke="#571a7e"
        stroke-width="200"
        stroke-dasharray="26.2"
      />
      <path d="M0 150h320v30H0z" fill="#1c0833" />
      <path d="M240 0h24l30 160h-84z" fill="#fff3b0" opacity=".3" />
      <g stroke="#1c0833" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
        <rect x="30" y="94" width="260" height="50" rx="20" fill="#d6307a" />
        <circle cx="66" cy="112" r="20" fill="#62d0ff" />
        <circle cx="108" cy="112" r="20" fill="#7be07a" />
        <circle cx="252" cy="112" r="20" fill="#ffa040" />
        <path
          d="M59 106v3m14-3v3m-15 8q8 9 16 0m27-11v3m14-3v3m-15 8q8 9 16 0m129-11v3m14-3v3m-14 13q7-7 14 0"
          fill="none"
        />
        <path d="M18 122q12-14 24 0v10h236v-10q12-14 24 0v36H18z" fill="#f2559b" />
        <path d="M120 22h66l26 28-26 28h-66z" fill="#ffd93d" transform="rotate(-8 160 50)" />
        <path d="m132 54 7 8 12-19m11-2 16 14m-2-16-12 18" fill="none" stroke-width="5" />
      </g>
    </svg>
  );
}
