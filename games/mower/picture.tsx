import type { JSX } from "preact";

export default function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h320v180H0z" fill="#8fdcff" />
      <circle cx="272" cy="30" r="18" fill="#ffe98a" />
      <g fill="none" stroke-linecap="round">
        <path d="M0 92h340" stroke="#1f6b3c" stroke-width="56" stroke-dasharray="0 34" />
        <path d="M8 80h320" stroke="#ff8fd0" stroke-width="6" stroke-dasharray="0 23" />
        <path d="M0 100h320v80H0z" fill="#3f9c45" />
        <path d="M0 148h170" stroke="#a9e070" stroke-width="36" />
        <path d="M20 52h60M44 38h50" stroke="#fff" stroke-width="4" />
        <path
          d="M96 134Q66 84 22 112M92 144Q60 112 30 134"
          stroke="#e4ffa8"
          stroke-width="5"
          stroke-dasharray="3 10"
        />
      </g>
      <path d="m236 164 3-22 5 16 6-22 4 22 8-16v22m16-26 3-20 5 14 6-18 3 24" fill="#23743a" />
      <g transform="rotate(-8 130 150)" stroke="#14122e" stroke-width="3" stroke-linejoin="round">
        <path d="M108 72h12l6 34h-14z" fill="#3a3656" />
        <path d="M124 68h20l28 12-3 9-23-6 2 9 20 4v16h-42z" fill="#62d0ff" />
        <circle cx="137" cy="52" r="16" fill="#ffe23d" />
        <path d="M139 47h15v11h-15zM178 98l-8-22" fill="#fff" />
        <path d="M98 106h66l8-14 44 6q12 4 10 32H98z" fill="#ff6242" />
        <path d="M214 104h11v10h-11zM150 134h40l4 12h-46z" fill="#ffe23d" />
        <g fill="#fff" stroke-width="13">
          <circle cx="122" cy="133" r="18" />
          <circle cx="210" cy="142" r="11" stroke-width="10" />
        </g>
      </g>
    </svg>
  );
}
