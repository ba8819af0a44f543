import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { SCENE_SECONDS } from "../../../../shared/match/demo.ts";
import type { Demo, DemoScene } from "../../../kit/demo/contract.ts";
import { endOf, placeOn, startOf, type Path } from "../../../kit/demo/path.ts";
import { shareOf } from "../../../kit/stage/motion.ts";

/** How long the thumb stays down at the end of a touch. */
const HOLD_SECONDS = 0.2;
const RIPPLE_SECONDS = 0.5;
const AT_REST = [88, 160] as const;

interface Props {
  Backdrop: Demo["Backdrop"];
  scene: DemoScene;
  /** Without it, the scene's still: its last touch, and what came of it. */
  t?: number;
}

/** A phone with a thumb, beside a TV. */
export function PhoneAndTv({ Backdrop, scene, t }: Props): JSX.Element {
  const { touches, phone, board, still = SCENE_SECONDS } = scene;
  const backdrop = useMemo(() => <Backdrop />, [Backdrop]);
  const last = touches.at(-1);
  const phoneTime = t ?? (last ? endOf(last) + HOLD_SECONDS / 2 : still);
  const isSending = touches.some((it) => phoneTime >= startOf(it) && phoneTime < endOf(it) + 0.5);
  return (
    <svg class="demo-stage" viewBox="0 0 480 212" aria-hidden="true">
      <g transform="translate(152 10)">
        <path d="m70 186-8 14m188-14 8 14" stroke="#8079c4" stroke-width="5" />
        <svg width="320" height="180">
          {backdrop}
          {board(t ?? still)}
        </svg>
        <rect class="demo-frame" x="-2" y="-2" width="324" height="184" rx="8" />
      </g>
      <path
        d="M124 94q4 6 0 12m7-18q8 12 0 24m7-30q12 18 0 36"
        fill="none"
        stroke={isSending ? "#ffb547" : "#38327a"}
        stroke-width="3"
      />
      <g transform="translate(10 10)">
        <svg width="100" height="180">
          <rect width="100" height="180" rx="8" fill="#242052" />
          {phone(phoneTime)}
        </svg>
        <rect class="demo-frame" x="-2" y="-2" width="104" height="184" rx="13" />
        <path d="M40 2h20" stroke="#8079c4" stroke-width="6" />
        {last && <Thumb touches={touches} t={phoneTime} />}
      </g>
    </svg>
  );
}

function Thumb({ touches, t }: { touches: readonly Path[]; t: number }): JSX.Element {
  const held = touches.flatMap((touch) => {
    const end = endOf(touch);
    return [
      [startOf(touch) - 0.05, ...placeOn(touch, 0)],
      ...touch,
      [end + HOLD_SECONDS, ...placeOn(touch, end)],
    ] as const;
  });
  const leaves = (held.at(-1)?.[0] ?? 0) + 0.6;
  const [x, y] = placeOn([[0, ...AT_REST], ...held, [leaves, ...AT_REST]], t);
  const latest = touches.findLast((touch) => startOf(touch) <= t);
  const isDown = latest && t < endOf(latest) + HOLD_SECONDS;
  const ripple = latest ? shareOf(t, startOf(latest), startOf(latest) + RIPPLE_SECONDS) : 1;
  return (
    <>
      {latest && (
        <circle
          transform={`translate(${placeOn(latest, 0).join(" ")})`}
          r={10 + 20 * ripple}
          fill="none"
          stroke="#fff"
          stroke-width="3"
          opacity={1 - ripple}
        />
      )}
      <g
        transform={`translate(${x} ${y}) rotate(-32) scale(${isDown ? 0.8 : 0.92})`}
        stroke="#14122e"
        stroke-width="2"
      >
        <path d="M-10 8a10 11 0 0 1 20 0l2 18q16 4 14 26l-4 10h-34q-6-18 1-34z" fill="#ffd23d" />
        <path d="M-5 9a5 6 0 0 1 10 0v5H-5zM-4 25h8" fill="#fff3b0" stroke-width="1.2" />
        <rect x="-16" y="58" width="42" height="12" rx="4" fill="#ff6242" />
      </g>
    </>
  );
}
