import type { JSX } from "preact";
import {
  Appear,
  Extra,
  INK,
  PhoneKey,
  PhoneKeyboard,
  Scrawl,
  shareOf,
  Sign,
  Travel,
  type Demo,
} from "#kit/screen";

/** Who sits there. The phone's holder votes on the deals of others, and others on theirs. */
const SOFA = [1, 0, 2, 3];
const OTHERS = [1, 5, 2, 3];

function Backdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v180H0z" fill="#3d1160" />
      <circle
        cx="160"
        cy="60"
        r="100"
        fill="none"
        stroke="#571a7e"
        stroke-width="200"
        stroke-dasharray="26.2"
        stroke-linecap="butt"
      />
      <g stroke="#1c0833" stroke-width="3">
        <rect x="30" y="124" width="260" height="50" rx="20" fill="#d6307a" />
        <path d="M18 148q12-14 24 0v12h236v-12q12-14 24 0v36H18z" fill="#f2559b" />
      </g>
    </>
  );
}

function Cake(): JSX.Element {
  return (
    <g stroke={INK} stroke-width="1.6">
      <path d="M-17-4h34v19h-34z" fill="#c98a4b" />
      <path d="M-17 3v-6q0-6 6-6h22q6 0 6 6v6q-4 6-8 0-5 6-9 0-4 6-9 0-4 6-8 0" fill="#ff8fd0" />
      <circle cy="-13" r="4.5" fill="#e0374b" />
    </g>
  );
}

function Spider({ t }: { t: number }): JSX.Element {
  const kick = 2 * Math.sin(t * 12);
  return (
    <g stroke={INK} stroke-width="2">
      <path
        d={`M0-20V0M-17 ${kick - 4}Q0-14 17 ${-4 - kick}M-18 ${6 - kick}Q0-8 18 ${6 + kick}M-13 14Q0-8 13 14`}
        fill="none"
      />
      <circle r="9" fill={INK} />
      <path d="M-3.5-1h0m7 0h0" stroke="#fff" stroke-width="4.5" />
    </g>
  );
}

/** Something good, and from `caughtAt` its catch. */
function Deal({ t, caughtAt }: { t: number; caughtAt?: number }): JSX.Element {
  return (
    <g stroke={INK} stroke-width="2">
      <rect x="88" y="12" width="68" height="58" rx="10" fill="#ffd93d" />
      <rect x="164" y="12" width="68" height="58" rx="10" fill="#fffaf0" />
      <Appear t={t} x={122} y={43} size={1.3}>
        <Cake />
      </Appear>
      <Appear t={t} to={caughtAt ?? 0} x={198} y={41} size={1.3}>
        <Sign is="?" />
      </Appear>
      <Appear t={t} from={caughtAt} x={198} y={43} size={1.3}>
        <Spider t={t} />
      </Appear>
      <Appear t={t} x={160} y={41} size={0.8}>
        <Sign is="+" />
      </Appear>
    </g>
  );
}

/** From `votedAt`, so many from the left say yes, and the rest say no. */
function Sofa({
  t,
  votedAt = Infinity,
  ayes = 0,
  sitters = OTHERS,
}: {
  t: number;
  votedAt?: number;
  ayes?: number;
  sitters?: number[];
}): JSX.Element {
  return (
    <>
      {sitters.map((who, at) => {
        const [from, x, isFor] = [votedAt + at * 0.2, 76 + at * 56, at < ayes];
        return (
          <g key={who}>
            <Appear t={t} x={x} y={140} size={1.2}>
              <Extra who={who} mood={t < from ? "calm" : isFor ? "glad" : "sad"} />
            </Appear>
            <Appear t={t} from={from} x={x} y={104}>
              <Sign is={isFor ? "yes" : "no"} />
            </Appear>
          </g>
        );
      })}
    </>
  );
}

export default {
  Backdrop,
  scenes: [
    {
      says: {
        en: "You get a tempting offer, a cake, and write its catch: it comes with a spider.",
        sv: "Du får ett lockande erbjudande, en tårta, och skriver haken: en spindel följer med.",
      },
      touches: [
        [[0.6, 26, 122]],
        [[1, 68, 137]],
        [[1.4, 38, 152]],
        [[1.8, 74, 122]],
        [[2.3, 50, 137]],
      ],
      phone: (t) => (
        <>
          <Appear t={t} x={50} y={38} size={1.2}>
            <Cake />
          </Appear>
          <rect x="8" y="68" width="84" height="36" rx="6" fill="#fffaf0" />
          <Appear t={t} x={36} y={87}>
            <Scrawl width={48} share={shareOf(t, 0.5, 2)} />
          </Appear>
          <Appear t={t} from={2} x={76} y={87} size={0.7}>
            <Spider t={t} />
          </Appear>
          <PhoneKeyboard />
        </>
      ),
      board: (t) => (
        <>
          <Deal t={t} caughtAt={3.3} />
          <Sofa t={t} />
          {t < 3.3 && (
            <Travel
              t={t}
              path={[
                [2.5, -24, 90],
                [2.9, 90, 92],
                [3.3, 198, 43],
              ]}
            >
              <circle r="22" fill="#fffaf0" />
              <Spider t={t} />
            </Travel>
          )}
        </>
      ),
    },
    {
      says: {
        en: "Say yes or no to each deal, and guess what most will say, for 10 points.",
        sv: "Säg ja eller nej till varje erbjudande, och gissa vad de flesta säger, för 10 poäng.",
      },
      touches: [[[0.8, 28, 68]], [[1.9, 28, 152]]],
      phone: (t) => (
        <>
          <Appear t={t} x={50} y={24} size={0.7}>
            <Extra who={0} />
          </Appear>
          {SOFA.map((who, at) => (
            <Appear key={who} t={t} x={23 + at * 18} y={108} size={0.6}>
              <Extra who={who} />
            </Appear>
          ))}
          {[
            [58, 0.8],
            [142, 1.9],
          ].map(([y = 0, at]) => (
            <g key={y}>
              <PhoneKey t={t} at={at} x={27} y={y} height={36} colour="#38327a">
                <Sign is="yes" />
              </PhoneKey>
              <PhoneKey t={t} x={73} y={y} height={36} colour="#38327a">
                <Sign is="no" />
              </PhoneKey>
            </g>
          ))}
        </>
      ),
      board: (t) => (
        <>
          <Deal t={t} />
          <Sofa t={t} votedAt={2.4} ayes={3} sitters={SOFA} />
          <Appear t={t} from={3.6} x={132} y={168}>
            <Sign is="+10" colour="#ffd45c" />
          </Appear>
        </>
      ),
    },
    {
      says: {
        en: "Your catch earns nothing if all agree, and 100 if it splits the room evenly.",
        sv: "Din hake ger ingenting om alla är överens, och 100 om den delar rummet jämnt.",
      },
      touches: [],
      phone: (t) => (
        <Appear t={t} x={50} y={90} size={2}>
          <Extra who={0} mood={t > 3.4 ? "glad" : t > 1.2 ? "sad" : "calm"} />
        </Appear>
      ),
      board: (t) => (
        <>
          <Deal t={t} />
          <Sofa t={t} votedAt={t < 2.4 ? 0.3 : 2.5} ayes={t < 2.4 ? 0 : 2} />
          <Appear t={t} from={1.2} to={2.4} x={274} y={41} size={1.8}>
            <Sign is={0} colour="#ff8a7a" />
          </Appear>
          <Appear t={t} from={3.2} x={160} y={128}>
            <path d="m0-44-5 16 9 14-8 16 8 16-4 24" fill="none" stroke="#fff" stroke-width="3" />
          </Appear>
          <Appear t={t} from={3.4} x={274} y={41} size={1.5}>
            <Sign is="+100" colour="#ffd45c" />
          </Appear>
        </>
      ),
    },
  ],
} satisfies Demo;
