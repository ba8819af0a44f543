import { Appear, Extra, Sign, type Demo } from "#kit/screen";
import { Backdrop, betting, Card, Chips, HitOrStand } from "../demo-props.tsx";

/** Against the dealer's 18. The first holds the phone. */
const PLAYERS = [
  { x: 160, y: 148, ranks: [9, 5, 6], total: 20, bet: 3, wins: true },
  { x: 68, y: 128, ranks: [10, 6, 8], total: 24, bet: 5, wins: false },
  { x: 252, y: 128, ranks: [7, 4, 8], total: 19, bet: 1, wins: true },
];
const CHIPS_BEFORE = 6;

export default {
  Backdrop,
  scenes: [
    {
      says: {
        en: "Everybody bets in secret, and then the bets are shown.",
        sv: "Alla satsar i hemlighet, och sedan visas insatserna.",
      },
      ...betting(),
      board: (t) => (
        <>
          {PLAYERS.map(({ x, y, bet }, who) => (
            <g key={who}>
              <Appear t={t} x={x} y={y} size={1.2}>
                <Extra who={who} />
              </Appear>
              <Appear t={t} from={2 - who * 0.5} to={3.3} x={x} y={y - 40} size={1.3}>
                <Sign is="secret" />
              </Appear>
              <Appear t={t} from={3.3} x={x} y={y - 38} size={1.2}>
                <Chips count={bet} />
              </Appear>
            </g>
          ))}
        </>
      ),
    },
    {
      says: {
        en: "All play at once. Beat the dealer without going over 21.",
        sv: "Alla spelar samtidigt. Slå dealern utan att gå över 21.",
      },
      touches: [[[0.6, 27, 134]], [[2, 73, 134]]],
      phone: (t) => (
        <>
          <Appear t={t} x={50} y={48} size={1.6}>
            <Sign is={t < 1.2 ? 14 : 20} />
          </Appear>
          <HitOrStand t={t} hit={t < 1.4 ? 0.6 : undefined} stand={2} />
        </>
      ),
      board: (t) => (
        <>
          <Card t={t} x={150} y={34} rank={10} />
          <Card t={t} from={2.3} x={180} y={34} rank={8} />
          <Appear t={t} from={2.8} x={222} y={34} size={1.2}>
            <Sign is={18} />
          </Appear>
          {PLAYERS.map(({ x, y, ranks, total, wins }, who) => (
            <g key={who}>
              {ranks.map((rank, at) => (
                <Card
                  key={at}
                  t={t}
                  from={at === 2 ? 0.7 : undefined}
                  x={x - 24 + at * 24}
                  y={y - 40}
                  rank={rank}
                  size={0.85}
                />
              ))}
              <Appear t={t} x={x} y={y}>
                <Extra who={who} mood={t < 3.4 ? "calm" : wins ? "glad" : "sad"} />
              </Appear>
              <Appear t={t} from={1.3} x={x + 36} y={y}>
                <Sign
                  is={total > 21 ? "> 21" : total}
                  colour={wins ? (t > 3.4 ? "#5df2c0" : undefined) : "#ff8a7a"}
                />
              </Appear>
            </g>
          ))}
        </>
      ),
    },
    {
      says: {
        en: "Bets are won and lost, and the most chips at the end wins.",
        sv: "Insatser vinns och förloras, och flest marker till slut vinner.",
      },
      touches: [],
      phone: (t) => (
        <Appear t={t} x={50} y={90} size={2}>
          <Extra who={0} mood={t > 3 ? "glad" : "calm"} />
        </Appear>
      ),
      board: (t) => (
        <>
          {PLAYERS.map(({ x, y, bet, wins }, who) => {
            const moved = Math.min(bet, Math.max(0, Math.floor((t - 0.6) * 2.5)));
            return (
              <g key={who}>
                <Appear t={t} x={x} y={y - 36} size={1.4}>
                  <Chips count={CHIPS_BEFORE + (wins ? moved : -moved)} />
                </Appear>
                <Appear t={t} x={x} y={y}>
                  <Extra who={who} mood={t < 3 ? "calm" : who ? "sad" : "glad"} />
                </Appear>
              </g>
            );
          })}
          <Appear t={t} from={3} x={160} y={32} size={1.7}>
            <Sign is="winner" />
          </Appear>
        </>
      ),
    },
  ],
} satisfies Demo;
