import { Appear, Extra, Sign, Travel, type Demo } from "#kit/screen";
import { Backdrop, betting, Card, Chips, HitOrStand } from "./demo-props.tsx";

export default {
  Backdrop,
  scenes: [
    {
      says: {
        en: "Bet some chips, and get two cards. A king counts 10.",
        sv: "Satsa några marker och få två kort. En kung är värd 10.",
      },
      ...betting(),
      board: (t) => (
        <>
          <Appear t={t} x={70} y={128} size={1.2}>
            <Extra who={0} />
          </Appear>
          <Travel
            t={t}
            path={[
              [1.9, -20, 140],
              [2.4, 110, 100],
            ]}
          >
            <Chips count={3} />
          </Travel>
          <Card t={t} from={2.4} x={150} y={124} rank="K" />
          <Card t={t} from={2.7} x={150} y={34} rank={9} />
          <Card t={t} from={3} x={180} y={124} rank={4} />
          <Appear t={t} from={3.6} x={226} y={124} size={1.4}>
            <Sign is={14} />
          </Appear>
        </>
      ),
    },
    {
      says: {
        en: "Take a card, and stand on 20. The dealer has 17, so you win.",
        sv: "Ta ett kort och stanna på 20. Dealern har 17, så du vinner.",
      },
      touches: [[[0.6, 27, 134]], [[2.1, 73, 134]]],
      phone: (t) => (
        <>
          <Appear t={t} x={50} y={48} size={1.6}>
            <Sign is={t < 1.2 ? 14 : 20} />
          </Appear>
          <HitOrStand t={t} hit={t < 1.4 ? 0.6 : undefined} stand={2.1} />
        </>
      ),
      board: (t) => (
        <>
          <Appear t={t} x={70} y={128} size={1.2}>
            <Extra who={0} mood={t > 3.4 ? "glad" : "calm"} />
          </Appear>
          <Appear t={t} x={110} y={100}>
            <Chips count={3} />
          </Appear>
          <Card t={t} x={150} y={124} rank="K" />
          <Card t={t} x={180} y={124} rank={4} />
          <Card t={t} from={0.7} x={210} y={124} rank={6} />
          <Card t={t} x={150} y={34} rank={9} />
          <Card t={t} from={2.3} x={180} y={34} rank={8} />
          <Appear t={t} from={1.2} x={250} y={124} size={1.4}>
            <Sign is={20} colour={t > 3.4 ? "#5df2c0" : undefined} />
          </Appear>
          <Appear t={t} from={2.8} x={222} y={34} size={1.2}>
            <Sign is={17} />
          </Appear>
          <Appear t={t} from={3.4} x={250} y={88} size={1.2}>
            <Sign is="winner" />
          </Appear>
          {t > 3.4 && (
            <Travel
              t={t}
              path={[
                [3.4, 100, 50],
                [4, 82, 94],
              ]}
            >
              <Chips count={3} />
            </Travel>
          )}
        </>
      ),
    },
    {
      says: {
        en: "One card too many takes you over 21, and the dealer takes your bet.",
        sv: "Ett kort för mycket tar dig över 21, och dealern tar din insats.",
      },
      touches: [[[1.1, 27, 134]]],
      phone: (t) => (
        <>
          <Appear t={t} x={50} y={48} size={1.6}>
            <Sign is={t < 1.8 ? 17 : 25} />
          </Appear>
          <HitOrStand t={t} hit={1.1} />
        </>
      ),
      board: (t) => (
        <>
          <Appear t={t} x={70} y={128} size={1.2}>
            <Extra who={0} mood={t > 2.4 ? "sad" : "calm"} />
          </Appear>
          <Travel
            t={t}
            path={[
              [3.2, 110, 100],
              [3.9, 62, 36],
            ]}
          >
            <Chips count={3} />
          </Travel>
          <Card t={t} x={150} y={34} rank={5} />
          <Card t={t} x={150} y={124} rank={10} />
          <Card t={t} x={180} y={124} rank={7} />
          <Card t={t} from={1.3} x={210} y={124} rank={8} />
          <Appear t={t} from={1.9} x={190} y={80} size={1.3}>
            <Sign is="25 > 21" colour="#ff8a7a" />
          </Appear>
          <Appear t={t} from={2.5} x={250} y={124} size={1.5}>
            <Sign is="no" />
          </Appear>
        </>
      ),
    },
  ],
} satisfies Demo;
