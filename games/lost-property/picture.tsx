import type { JSX } from "preact";

export default function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h320v180H0z" fill="#14463f" />
      <path d="M0 15h320M0 45h320M0 75h320M0 105h320M0 135h320" stroke="#0e3631" stroke-width="2" />
      <path d="M0 148h320v32H0z" fill="#5b341c" />
      <path d="M0 144h320v9H0z" fill="#a5683a" />
      <g stroke="#2b1d12" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
        <path d="M226 110v-9h26v9" fill="none" />
        <rect x="202" y="110" width="74" height="36" rx="5" fill="#c9482f" />
        <path d="M217 110v36m44-36v36" />
        <g transform="rotate(-5 108 82)">
          <rect x="50" y="22" width="118" height="118" rx="5" fill="#fffdf6" />
          <path d="M82 104c-8-44 58-46 52 0z" fill="#62d0ff" />
          <path
            d="M83 88 66 70m68 8c22-6 20 20 1 18m-34-28q7-13 14 0m-18 36-3 20h-9m33-20 4 20h9M100 83v2m15-2v2m-13 10q6-5 12 0"
            fill="none"
          />
        </g>
        <path d="M160 30q18 30 40 22" fill="none" stroke="#f6e7c1" stroke-width="2" />
        <g transform="rotate(10 236 58)">
          <path d="M204 34h76v50h-76l-16-14V48z" fill="#f3d48b" />
          <circle cx="202" cy="59" r="4" fill="#14463f" />
          <path d="M234 51c0-13 20-13 20-1 0 8-10 7-10 15m0 9v1" fill="none" stroke-width="5" />
        </g>
      </g>
    </svg>
  );
}
