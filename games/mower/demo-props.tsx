import type { JSX } from "preact";
import { INK, Travel, type Path } from "#kit/screen";

export function Backdrop(): JSX.Element {
  const tufts = Array.from(
    { length: 28 },
    (_, at) => `M${18 + ((at * 83) % 286)} ${24 + ((at * 47) % 140)}l-2-5m4 5 2-6`,
  );
  return (
    <g fill="none">
      <path d="M0 0h320v180H0z" fill="#34873f" />
      <path d={tufts.join("")} stroke="#236b33" stroke-width="1.5" />
      <path d="M0 0h320v180H0z" stroke="#17532e" stroke-width="22" stroke-dasharray="0 15" />
      <path d="M3 3h314v174H3z" stroke="#ff8fd0" stroke-width="4" stroke-dasharray="0 37" />
    </g>
  );
}

export function Mower({ t, path, colour }: { t: number; path: Path; colour: string }): JSX.Element {
  const spray = (t * 40) % 6;
  return (
    <Travel t={t} path={path} turns>
      <path d={`M${-19 - spray} -7h0m-4 8h0m3 7h0`} stroke="#e4ffa8" stroke-width="2.5" />
      <g stroke={INK} stroke-width="1.6">
        <path d="M-13-11h7m-7 22h7M7-10h4M7 10h4" stroke-width="6" />
        <rect x="-15" y="-9" width="32" height="18" rx="6" fill={colour} />
        <path d="M7-4h6M7 0h6M7 4h6" stroke-width="1" />
        <circle cx="-5" r="6.5" fill="#fffaf0" />
      </g>
    </Travel>
  );
}
