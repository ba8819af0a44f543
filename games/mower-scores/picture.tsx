import type { JSX } from "preact";

export default function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h320v180H0z" fill="#4fae4c" />
      <g fill="none">
        <path d="M-40 50 360 130" stroke="#7ccb5e" stroke-width="280" stroke-dasharray="34" />
        <path d="M26 0v180M50 0v180M38 0v180" stroke="#fff" stroke-width="12" />
        <path
          d="M26 0v180M50 0v180M38 12v180"
          stroke="#14122e"
          stroke-width="12"
          stroke-dasharray="12"
        />
      </g>
      <g stroke="#14122e" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
        <g transform="rotate(-8 136 90)">
          <rect x="86" y="24" width="102" height="136" rx="9" fill="#c98a4b" />
          <path d="M95 36h84v114H95z" fill="#fffdf2" />
          <path d="M116 42V28h12q9-16 18 0h12v14z" fill="#c9cfe0" />
          <path d="M124 64h42M124 88h30M124 112h34M106 134h40" stroke="#8f8ab0" stroke-width="5" />
          <circle cx="109" cy="64" r="7" fill="#ffe23d" />
          <circle cx="109" cy="88" r="7" fill="#62d0ff" />
          <circle cx="109" cy="112" r="7" fill="#ff8fd0" />
        </g>
        <g transform="translate(200 112) rotate(12)">
          <path d="M-5-40v-9h-6v-9h22v9H5v9M26-32l8-9 8 8-9 8" fill="#ffe23d" />
          <circle r="43" fill="#ff6242" />
          <circle r="33" fill="#fff" />
          <path d="M0 0v-31A31 31 0 0 1 27 15z" fill="#ffe9a0" stroke="none" />
          <path d="M0-27v5M27 0h-5M0 27v-5M-27 0h5M0 0l20 11" />
          <circle r="3" fill="#ff6242" />
        </g>
      </g>
    </svg>
  );
}
