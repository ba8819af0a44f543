import type { JSX } from "preact";
import { Appear, shareOf, Sign, steering, Travel, type Demo, type Path } from "#kit/screen";
import { Backdrop, Bludger, Burst, Seeker, Snitch } from "../demo-props.tsx";
import { TEAM_COLOURS } from "../screen/teams.ts";

const [HOME, AWAY] = TEAM_COLOURS;
const RIVAL: Path = [
  [0, 36, 110],
  [1.5, 124, 84],
  [3, 220, 90],
];
const DODGE: Path = [
  [0.6, 40, 100],
  [1.5, 104, 96],
  [2.3, 150, 40],
  [3.1, 216, 50],
  [4.2, 272, 100],
];
const CHASE: Path = [
  [0.6, 46, 130],
  [1.6, 130, 124],
  [2.3, 190, 84],
  [3, 236, 92],
];

/** Where a bludger will land, from the tap until it does. */
function Shot(props: {
  t: number;
  from: number;
  lands: number;
  x: number;
  y: number;
  colour: string;
}): JSX.Element {
  const { t, from, lands, x, y, colour } = props;
  return (
    <>
      <Appear {...{ t, from, x, y }}>
        <circle r="28" fill="none" stroke={colour} stroke-width="3" />
        <circle r={28 * shareOf(t, from, lands)} fill={colour} opacity=".4" />
      </Appear>
      <Travel
        t={t}
        path={[
          [from, x - 50, 195],
          [lands, x + 6, y + 14],
        ]}
      >
        <Bludger />
      </Travel>
    </>
  );
}

export default {
  Backdrop,
  scenes: [
    {
      says: {
        en: "A beater taps ahead of the other side's seeker. A hit is 10 points.",
        sv: "En slagman trycker framför motståndarnas sökare. En träff ger 10 poäng.",
      },
      touches: [[[1.4, 68, 90]]],
      phone: (t) => (
        <svg x="2" y="63" width="96" height="54" viewBox="0 0 320 180">
          <Backdrop />
          <Travel t={t} path={RIVAL}>
            <circle r="16" fill={AWAY.main} stroke="#fff" stroke-width="4" />
          </Travel>
          <Appear t={t} from={1.4} x={220} y={90}>
            <circle r="30" fill="none" stroke={HOME.main} stroke-width="8" />
          </Appear>
        </svg>
      ),
      board: (t) => (
        <>
          <Shot t={t} from={1.4} lands={3} x={220} y={90} colour={HOME.main} />
          <Seeker t={t} path={RIVAL} side={1} />
          <Appear t={t} from={3} x={220} y={90} size={1.4}>
            <Burst colour="#fff" />
          </Appear>
          <Appear t={t} from={3.3} x={150} y={40} size={1.5}>
            <Sign is="+10" colour={HOME.trim} />
          </Appear>
        </>
      ),
    },
    {
      says: {
        en: "A seeker steers, and keeps out of the rings.",
        sv: "En sökare styr, och håller sig utanför ringarna.",
      },
      ...steering(DODGE),
      still: 3.4,
      board: (t) => (
        <>
          <Shot t={t} from={0.8} lands={2.4} x={164} y={98} colour={AWAY.main} />
          <Seeker t={t} path={DODGE} side={0} />
          <Appear t={t} from={3} x={256} y={32} size={1.2}>
            <Sign is="yes" />
          </Appear>
        </>
      ),
    },
    {
      says: {
        en: "Each snitch is 150 points for the seeker's side.",
        sv: "Varje kvick ger 150 poäng till sökarens lag.",
      },
      ...steering(CHASE),
      board: (t) => (
        <>
          <Shot t={t} from={0.5} lands={2} x={130} y={50} colour={HOME.main} />
          <Seeker
            t={t}
            path={[
              [0.4, 46, 60],
              [2, 130, 50],
            ]}
            side={1}
          />
          <Seeker t={t} path={CHASE} side={0} />
          <Travel
            t={t}
            path={[
              [0, 200, 140],
              [1.4, 240, 50],
              [3, 256, 96],
            ]}
          >
            <Snitch t={t} />
          </Travel>
          <Appear t={t} from={3} x={256} y={96} size={1.2}>
            <Burst colour="#ffd45c" />
          </Appear>
          <Appear t={t} from={3.3} x={244} y={38} size={1.5}>
            <Sign is="+150" colour={HOME.trim} />
          </Appear>
        </>
      ),
    },
  ],
} satisfies Demo;
