import type { JSX } from "preact";

const PAWN = "M0-30a12 12 0 0 1 7 22q3 18 12 28v8h-38v-8q9-10 12-28a12 12 0 0 1 7-22z";

export function TableTopPicture(): JSX.Element {
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h320v180H0z" fill="#6b3d24" />
      <path d="M0 36h320M0 84h320M0 132h320" stroke="#552e19" stroke-width="2" />
      <circle cx="160" cy="70" r="130" fill="#ffb547" opacity=".16" />
      <g transform="translate(160 104) scale(1 .6) rotate(38)">
        <rect x="-74" y="-70" width="160" height="160" rx="10" fill="#2c1608" opacity=".5" />
        <rect x="-80" y="-80" width="160" height="160" rx="10" fill="#f7ecd4" />
        <g fill="none" stroke-width="24" stroke-dasharray="24 32">
          <path d="M-68-56H56V56H-56V-44" stroke="#1fc795" />
          <path d="M-40-56H56V56H-56V-44" stroke="#ffa62b" />
        </g>
      </g>
      <path d={PAWN} transform="translate(190 62)" fill="#8f72ff" />
      <path d={PAWN} transform="translate(138 88) scale(1.25)" fill="#ff6242" />
      <g transform="translate(196 128) rotate(14)" stroke-linecap="round">
        <rect x="-14" y="-14" width="28" height="28" rx="7" fill="#14122e" />
        <path d="M-7-7h0M0 0h0M7 7h0" stroke="#fff" stroke-width="5.5" />
      </g>
    </svg>
  );
}
