import { Appear, mix, shareOf, Sign, steering, Travel, type Demo, type Path } from "#kit/screen";
import { Backdrop, Bludger, Burst, Seeker, Snitch } from "./demo-props.tsx";

const LOOP: Path = [
  [0.7, 50, 140],
  [1.7, 130, 136],
  [2.6, 160, 72],
  [3.5, 230, 66],
  [4.5, 264, 130],
];
const DODGE: Path = [
  [0.6, 40, 84],
  [1.5, 110, 80],
  [2.3, 160, 36],
  [3.1, 220, 52],
  [4.2, 276, 84],
];
const CRASH: Path = [
  [0.6, 40, 132],
  [2.4, 150, 130],
];
const CHASE: Path = [
  [0.6, 46, 60],
  [1.5, 120, 100],
  [2.3, 190, 126],
  [3, 236, 104],
];

export default {
  Backdrop,
  scenes: [
    {
      says: {
        en: "Your seeker flies where you point. Each broom-length costs a move point.",
        sv: "Din sökare flyger dit du pekar. Varje kvastlängd kostar en dragpoäng.",
      },
      ...steering(LOOP),
      board: (t) => (
        <>
          <Seeker t={t} path={LOOP} side={0} />
          <Travel t={t} path={LOOP}>
            <Appear t={t} x={0} y={-30}>
              <Sign is={Math.round(mix(60, 52, shareOf(t, 0.7, 4.5)))} />
            </Appear>
          </Travel>
        </>
      ),
    },
    {
      says: {
        en: "One seeker swerves round a bludger. The other is hit.",
        sv: "En sökare väjer för en dunkare. Den andra blir träffad.",
      },
      ...steering(DODGE),
      still: 3.2,
      board: (t) => (
        <>
          <Seeker t={t} path={DODGE} side={0} />
          <Seeker t={t} path={CRASH} side={1} />
          <Travel
            t={t}
            path={[
              [0, 290, 84],
              [2.2, 160, 82],
              [5, 30, 90],
            ]}
          >
            <Bludger />
          </Travel>
          <Travel
            t={t}
            path={[
              [0, 280, 140],
              [2.4, 178, 130],
              [4, 230, 146],
            ]}
          >
            <Bludger />
          </Travel>
          <Appear t={t} from={2.4} x={156} y={130}>
            <Burst colour="#ff8a7a" />
          </Appear>
          <Appear t={t} from={2.7} x={104} y={150}>
            <Sign is="no" />
          </Appear>
          <Appear t={t} from={3} x={250} y={30}>
            <Sign is="yes" />
          </Appear>
        </>
      ),
    },
    {
      says: {
        en: "Touch the snitch first for 150 points.",
        sv: "Nudda kvicken först och få 150 poäng.",
      },
      ...steering(CHASE),
      board: (t) => (
        <>
          <Seeker
            t={t}
            path={[
              [0.6, 50, 140],
              [1.8, 120, 60],
              [3.2, 186, 70],
            ]}
            side={1}
          />
          <Seeker t={t} path={CHASE} side={0} />
          <Travel
            t={t}
            path={[
              [0, 170, 50],
              [1, 200, 130],
              [2, 262, 130],
              [3, 254, 92],
            ]}
          >
            <Snitch t={t} />
          </Travel>
          <Appear t={t} from={3} x={254} y={92} size={1.2}>
            <Burst colour="#ffd45c" />
          </Appear>
          <Appear t={t} from={3.3} x={244} y={36} size={1.5}>
            <Sign is="+150" colour="#ffd45c" />
          </Appear>
        </>
      ),
    },
  ],
} satisfies Demo;
