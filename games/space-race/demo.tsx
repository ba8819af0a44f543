import type { JSX } from "preact";
import { Appear, mix, PhoneKey, shareOf, Sign, Trace, type Demo, type Path } from "#kit/screen";
import { Backdrop, Die, hops, Rocket, Roll, square } from "./demo-props.tsx";

const rolling = {
  touches: [[[0.6, 50, 122]]] satisfies Path[],
  phone: (t: number) => (
    <PhoneKey t={t} at={0.6} x={50} y={105} width={80} height={60}>
      <Appear t={t} x={-16} y={-4}>
        <Die pips={5} />
      </Appear>
      <Appear t={t} x={16} y={-4}>
        <Die pips={2} />
      </Appear>
    </PhoneKey>
  ),
};

const THROWN: Path = [
  [1.9, ...square(2)],
  [2.3, 145, 78],
  [2.7, ...square(6)],
];
const DRAGGED: Path = [
  [3.7, ...square(8)],
  [4.1, 200, 80],
  [4.5, ...square(4)],
];

function Hole({ t, at, isBlack }: { t: number; at: number; isBlack?: boolean }): JSX.Element {
  return (
    <g
      transform={`translate(${square(at).join(" ")}) rotate(${t * 200})`}
      stroke={isBlack ? "#ffa14d" : "#d6fffa"}
      stroke-width="2.5"
    >
      <circle r="17" fill={isBlack ? "#05030f" : "#1fb8c7"} />
      <path
        d="M0 0q10-6 8 10M0 0q6 10-10 8M0 0q-10 6-8-10M0 0q-6-10 10-8"
        fill="none"
        opacity={isBlack ? 0.4 : 1}
      />
    </g>
  );
}

function Tank({ share, colour }: { share: number; colour: string }): JSX.Element {
  return (
    <g transform="translate(22 32)">
      <path d="M0-13C10-2 11 10 0 10S-11 0-5-5q1 5 4 3z" fill="#ffc93d" />
      <rect
        x="14"
        y="-7"
        width="64"
        height="15"
        rx="4"
        fill="#0d0b26"
        stroke="#fff"
        stroke-width="1.5"
      />
      <rect x="16" y="-5" width={60 * share} height="11" rx="3" fill={colour} />
    </g>
  );
}

export default {
  Backdrop,
  scenes: [
    {
      says: {
        en: "A tap rolls two dice. The rocket flies that far, and the landing burns 2 fuel.",
        sv: "Ett tryck slår två tärningar. Raketen flyger så långt, och landningen kostar 2 bränsle.",
      },
      ...rolling,
      board: (t) => (
        <>
          <Tank share={mix(1, 0.75, shareOf(t, 3.3, 3.8))} colour="#ff6242" />
          <Roll t={t} from={0.8} dice={[2, 3]} />
          {[1, 2, 3, 4, 5].map((at) => (
            <Appear
              key={at}
              t={t}
              from={1.7 + at * 0.3}
              x={square(at)[0]}
              y={square(at)[1] - 40}
              size={0.8}
            >
              <Sign is={at} />
            </Appear>
          ))}
          <Rocket t={t} who={0} path={hops(1.7, 0, 5)} />
          <Appear t={t} from={3.4} x={70} y={56}>
            <Sign is="−2" colour="#ffc93d" />
          </Appear>
        </>
      ),
    },
    {
      says: {
        en: "A wormhole throws one rocket ahead. A black hole drags another back.",
        sv: "Ett maskhål kastar en raket framåt. Ett svart hål drar en annan bakåt.",
      },
      ...rolling,
      board: (t) => (
        <>
          <Roll t={t} from={0.7} dice={[1, 1]} />
          <Trace t={t} path={THROWN} colour="#5df2e0" width={5} />
          <Trace t={t} path={DRAGGED} colour="#ffa14d" width={5} />
          <Hole t={t} at={2} />
          <Hole t={t} at={8} isBlack />
          <Rocket t={t} who={1} path={t < 3.7 ? hops(2.9, 7, 8) : DRAGGED} />
          <Rocket t={t} who={0} path={t < 1.9 ? hops(1.2, 0, 2) : THROWN} />
          <Appear t={t} from={2.5} x={100} y={82}>
            <Sign is="+4" colour="#5df2e0" />
          </Appear>
          <Appear t={t} from={4.1} x={255} y={82}>
            <Sign is="−4" colour="#ffa14d" />
          </Appear>
        </>
      ),
    },
    {
      says: {
        en: "A rocket that runs dry is out. The one that reaches the Finish wins.",
        sv: "En raket utan bränsle är ute. Den som når målet vinner.",
      },
      ...rolling,
      board: (t) => (
        <>
          <Tank share={mix(0.3, 0, shareOf(t, 0.3, 1.2))} colour="#62d0ff" />
          <Roll t={t} from={0.9} dice={[1, 2]} />
          <Rocket t={t} who={1} path={hops(0.2, 0, 2)} isDry={t > 1.2} />
          <Appear t={t} from={1.3} x={84} y={110}>
            <Sign is="no" />
          </Appear>
          <Rocket t={t} who={0} path={hops(2.2, 6, 9)} />
          <Appear t={t} from={3.3} x={268} y={80} size={2}>
            <Sign is="winner" />
          </Appear>
        </>
      ),
    },
  ],
} satisfies Demo;
