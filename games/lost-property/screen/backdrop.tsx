import type { JSX } from "preact";

/** Shelves of what nobody came back for. */
export function Backdrop(): JSX.Element {
  return (
    <svg
      class="lp-backdrop"
      viewBox="0 0 1600 800"
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
    >
      {/* Not `use`, each of which is a copy to be styled and laid out. */}
      <pattern id="lp-shelf" width="800" height="220" patternUnits="userSpaceOnUse">
        <g stroke="#1d140c" stroke-width="4" stroke-linejoin="round">
          <Luggage />
          <path d="M-4 170h808v18H-4zm800 0v18" fill="#a5683a" />
          <path d="M90 188h34l-34 26zm400 0h34l-34 26z" fill="#5b341c" />
        </g>
      </pattern>
      {[0, -330, -590, -170].map((shift, row) => (
        <path
          key={row}
          d="M0 0h2400v219H0z"
          transform={`translate(${shift} ${row * 200})`}
          fill="url(#lp-shelf)"
        />
      ))}
    </svg>
  );
}

function Luggage(): JSX.Element {
  return (
    <g stroke-linecap="round">
      {/* Two suitcases */}
      <rect x="20" y="106" width="170" height="64" rx="9" fill="#c9482f" />
      <path d="M52 106v64m106-64v64M88 134h34" fill="none" />
      <rect x="42" y="62" width="122" height="44" rx="8" fill="#e3a93b" />
      <path d="M86 62V48h34v14M42 80h122" fill="none" />
      {/* A teddy */}
      <g fill="#b9793f">
        <circle cx="232" cy="70" r="12" />
        <circle cx="280" cy="70" r="12" />
        <ellipse cx="256" cy="140" rx="31" ry="30" />
        <circle cx="256" cy="92" r="28" />
        <circle cx="225" cy="156" r="14" />
        <circle cx="287" cy="156" r="14" />
        <path d="M246 87v2m20-2v2m-10 8v4m-7 4q7 5 14 0" fill="none" />
      </g>
      {/* An umbrella */}
      <path d="M346 72V46c0-18 24-18 24 0" fill="none" stroke="#e8d9b5" stroke-width="7" />
      <path d="m328 66 18 10 18-10-18 104z" fill="#4f8fd0" />
      {/* A hat on its box */}
      <path d="M394 116h96v54h-96z" fill="#e8d9b5" />
      <path d="M416 122v46m26-46v46m26-46v46" stroke="#c9482f" stroke-width="10" />
      <path d="M388 104h108v18H388z" fill="#e8d9b5" />
      <path d="M402 104V94h16l-4-50h56l-4 50h16v10z" fill="#5d4a8c" />
      {/* A goldfish */}
      <path d="M540 90h52c34 28 22 68 0 80h-52c-22-12-34-52 0-80z" fill="#8fd3dc" />
      <path d="M544 134q16-22 36-4l14-10v28l-14-10q-20 18-36-4z" fill="#ff9a3c" stroke-width="3" />
      {/* A boot */}
      <path d="M636 80h42v56q32 6 32 34h-74z" fill="#e9c93f" />
      <path d="M636 94h42m-42 66h72" />
      {/* A trumpet */}
      <path
        d="M752 36h16l-4 12v70q2 36 28 52h-64q26-16 28-52V48zm12 34h16v44h-16m0-32h24m-24 18h24"
        fill="#e3a93b"
      />
    </g>
  );
}
