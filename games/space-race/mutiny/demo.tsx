import type { JSX } from "preact";
import { Appear, Extra, PhoneKey, Sign, Trace, Travel, type Demo, type Path } from "#kit/screen";
import { Backdrop, Die, hops, Rocket, square } from "../demo-props.tsx";

const MY_SHOT: Path = [
  [0.4, ...square(0)],
  [1, 120, 50],
  [1.6, 200, 76],
];
const THEIR_SHOT: Path = [
  [0.6, ...square(8)],
  [1.1, 264, 66],
  [1.6, 232, 76],
];

/** Three dice, of which the last is fired, at the first of two rivals. */
function Choice({ t }: { t: number }): JSX.Element {
  return (
    <>
      {[2, 3, 4].map((pips, at) => (
        <PhoneKey
          key={pips}
          t={t}
          at={at === 2 ? 1 : undefined}
          x={19 + at * 31}
          y={48}
          width={28}
          height={36}
          colour={at === 2 && t > 1 ? "#ff6242" : "#38327a"}
        >
          <Appear t={t} x={0} y={0} size={0.9}>
            <Die pips={pips} />
          </Appear>
        </PhoneKey>
      ))}
      {[1, 2].map((who) => (
        <PhoneKey
          key={who}
          t={t}
          at={who === 1 ? 2.3 : undefined}
          x={who * 46 - 19}
          y={112}
          height={46}
          colour="#38327a"
        >
          <Extra who={who} />
        </PhoneKey>
      ))}
    </>
  );
}

const watching = { touches: [], phone: () => <Choice t={5} /> };

export default {
  Backdrop,
  scenes: [
    {
      says: {
        en: "In secret, pick one of your three dice and a rival to fire it at.",
        sv: "Välj i hemlighet en av dina tre tärningar, och en rival att skjuta den på.",
      },
      touches: [[[1, 81, 58]], [[2.3, 30, 124]]],
      phone: (t) => <Choice t={t} />,
      board: (t) => (
        <>
          {[0, 6, 8].map((at, who) => (
            <g key={who}>
              <Rocket t={t} who={who} path={hops(0, at, at)} />
              <Appear t={t} x={90 + who * 70} y={50} size={1.4}>
                <Extra who={who} />
              </Appear>
              <Appear t={t} from={2.5 + who * 0.6} x={108 + who * 70} y={70}>
                <Sign is="secret" />
              </Appear>
            </g>
          ))}
        </>
      ),
    },
    {
      says: {
        en: "All fire at once. The largest die that hits a rocket knocks it back.",
        sv: "Alla skjuter samtidigt. Den största tärningen som träffar en raket knuffar den bakåt.",
      },
      ...watching,
      board: (t) => (
        <>
          <Trace t={t} path={MY_SHOT} colour="#ff6242" width={4} />
          <Trace t={t} path={THEIR_SHOT} colour="#ffe23d" width={4} />
          <Rocket t={t} who={0} path={hops(0, 0, 0)} />
          <Rocket t={t} who={2} path={hops(0, 8, 8)} />
          <Rocket t={t} who={1} path={hops(2.6, 6, 2)} />
          <g opacity={t > 2.1 ? 0.35 : 1}>
            <Travel t={t} path={THEIR_SHOT}>
              <Die pips={1} />
            </Travel>
          </g>
          <Travel t={t} path={MY_SHOT} size={t > 2.1 ? 1.5 : 1}>
            <Die pips={4} />
          </Travel>
          <Appear t={t} from={3.8} x={98} y={108} size={1.2}>
            <Sign is="−4" colour="#ff8a7a" />
          </Appear>
        </>
      ),
    },
    {
      says: {
        en: "Your other two dice fly your own rocket, and each square is a point.",
        sv: "Dina två andra tärningar flyger din egen raket, och varje ruta är en poäng.",
      },
      ...watching,
      board: (t) => (
        <>
          <Travel
            t={t}
            path={[
              [0.2, -20, 48],
              [1, 140, 40],
            ]}
            size={1.4}
          >
            <Die pips={2} />
          </Travel>
          <Travel
            t={t}
            path={[
              [0.1, -20, 48],
              [0.9, 182, 40],
            ]}
            size={1.4}
          >
            <Die pips={3} />
          </Travel>
          <Rocket t={t} who={1} path={hops(0, 2, 2)} />
          <Rocket t={t} who={2} path={hops(0, 8, 8)} />
          <Rocket t={t} who={0} path={hops(1.5, 0, 5)} />
          <Appear t={t} from={3.2} x={212} y={82} size={1.4}>
            <Sign is="+5" colour="#5df2c0" />
          </Appear>
        </>
      ),
    },
  ],
} satisfies Demo;
