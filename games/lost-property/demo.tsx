import type { ComponentChildren, JSX } from "preact";
import {
  Appear,
  Extra,
  INK,
  PhoneKey,
  PhoneKeyboard,
  Scrawl,
  shareOf,
  Sign,
  Trace,
  Travel,
  type Demo,
  type Path,
} from "#kit/screen";

const [PAPER, MANILA] = ["#fffdf6", "#f3d48b"];
/** The phone's own drawing, and somebody else's. */
const MOON: Path[] = [
  [
    [0.7, 62, 76],
    [1.1, 26, 92],
    [1.4, 28, 132],
    [1.8, 72, 140],
  ],
  [
    [2.1, 72, 140],
    [2.5, 48, 112],
    [2.9, 62, 76],
  ],
];
const FISH: Path[] = [
  [
    [0.8, 16, 96],
    [1.2, 44, 126],
    [1.6, 84, 112],
    [2, 50, 90],
    [2.4, 16, 128],
  ],
  [
    [2.7, 16, 128],
    [3, 16, 96],
  ],
];

function Backdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v180H0z" fill="#14463f" />
      <path d="M0 15h320M0 45h320M0 75h320M0 105h320M0 135h320" stroke="#0e3631" stroke-width="2" />
      <path d="M0 160h320v20H0z" fill="#5b341c" />
      <path d="M0 156h320v7H0z" fill="#a5683a" />
    </>
  );
}

function Fish(): JSX.Element {
  return (
    <g stroke={INK} stroke-width="1.5">
      <path d="M-17-8v16L-8 2Q6 17 18 0 6-17-8-2z" fill="#62d0ff" />
      <path d="M10-2h0" stroke-width="3" />
    </g>
  );
}

function Moon(): JSX.Element {
  return (
    <path
      d="M5-13A13 13 0 1 0 10 10 14 14 0 0 1 5-13z"
      fill="#8f72ff"
      stroke={INK}
      stroke-width="1.5"
    />
  );
}

function Rocket(): JSX.Element {
  return (
    <g stroke={INK} stroke-width="1.5">
      <path d="M-4-5-16-11-12 0l-4 11 12-6" fill="#ffe23d" />
      <path d="M-11-5Q8-11 19 0 8 11-11 5z" fill="#ff6242" />
      <circle cx="5" r="3" fill="#fff" />
    </g>
  );
}

function Sweet(): JSX.Element {
  return (
    <g stroke={INK} stroke-width="1.5" fill="#ff8fd0">
      <path d="M-18-7v14L18-7V7z" />
      <circle r="9" />
    </g>
  );
}

/** The first is the lie that the phone tells, and the second is the truth. */
const LABELS = [Rocket, Fish, Sweet];

function Tag({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      <path d="M-26-17h62v34h-62l-12-10V-7z" fill={MANILA} stroke={INK} stroke-width="1.5" />
      <circle cx="-29" r="2.5" fill="#14463f" />
      <g transform="translate(5)">{children}</g>
    </>
  );
}

function Drawing({ t, strokes }: { t: number; strokes: Path[] }): JSX.Element {
  return (
    <>
      <rect x="6" y="66" width="88" height="88" rx="4" fill={PAPER} />
      {strokes.map((path, at) => (
        <Trace key={at} t={t} path={path} colour={INK} width={3.5} />
      ))}
    </>
  );
}

function OnShow({
  t,
  from,
  strokes = FISH,
}: {
  t: number;
  from?: number;
  strokes?: Path[];
}): JSX.Element {
  return (
    <Appear t={t} from={from} x={72} y={82} size={1.3}>
      <g transform="rotate(-4) translate(-50 -110)">
        <Drawing t={5} strokes={strokes} />
      </g>
    </Appear>
  );
}

export default {
  Backdrop,
  scenes: [
    {
      says: {
        en: "Draw your secret thing, the moon. The others see only the drawing.",
        sv: "Rita din hemliga sak, månen. De andra ser bara teckningen.",
      },
      touches: MOON,
      phone: (t) => (
        <>
          <Appear t={t} x={50} y={36}>
            <Tag>
              <Moon />
            </Tag>
          </Appear>
          <Appear t={t} x={84} y={21} size={0.7}>
            <Sign is="secret" />
          </Appear>
          <Drawing t={t} strokes={MOON} />
        </>
      ),
      board: (t) => (
        <>
          <OnShow t={t} from={3.3} strokes={MOON} />
          {[1, 2, 3].map((who) => (
            <g key={who}>
              <Appear t={t} x={124 + who * 52} y={134} size={1.3}>
                <Extra who={who} />
              </Appear>
              <Appear t={t} from={3.6 + who * 0.15} x={124 + who * 52} y={92}>
                <Sign is="?" />
              </Appear>
            </g>
          ))}
        </>
      ),
    },
    {
      says: {
        en: "Write a false label for somebody else's drawing. It hangs among the true one and other lies.",
        sv: "Skriv en falsk etikett till någon annans teckning. Den hängs upp bland den sanna och andra lögner.",
      },
      touches: [[[0.6, 26, 122]], [[1, 68, 137]], [[1.4, 38, 152]], [[1.9, 74, 122]]],
      phone: (t) => (
        <>
          <Appear t={t} x={50} y={78} size={1.15}>
            <Tag>
              <Scrawl width={50} share={shareOf(t, 0.5, 1.7)} />
            </Tag>
          </Appear>
          <Appear t={t} from={1.2} x={50} y={34} size={1.4}>
            <Rocket />
          </Appear>
          <PhoneKeyboard />
        </>
      ),
      board: (t) => (
        <>
          <OnShow t={t} />
          <Travel
            t={t}
            path={[
              [2.1, -44, 60],
              [2.9, 184, 36],
            ]}
          >
            <Tag>
              <Rocket />
            </Tag>
          </Travel>
          <Appear t={t} from={3.1} x={184} y={82}>
            <Tag>
              <Fish />
            </Tag>
          </Appear>
          <Appear t={t} from={3.4} x={184} y={128}>
            <Tag>
              <Sweet />
            </Tag>
          </Appear>
          <Appear t={t} from={3.9} x={268} y={82} size={2}>
            <Sign is="?" />
          </Appear>
        </>
      ),
    },
    {
      says: {
        en: "Pick the true label for 1,000 points. Each person whom your lie fools earns you 500.",
        sv: "Välj den sanna etiketten och få 1 000 poäng. Varje person som din lögn lurar ger dig 500.",
      },
      touches: [[[0.8, 70, 72]]],
      phone: (t) => (
        <>
          <PhoneKey t={t} at={0.8} x={50} y={62} width={80} colour={MANILA}>
            <Fish />
          </PhoneKey>
          <PhoneKey t={t} x={50} y={116} width={80} colour={MANILA}>
            <Sweet />
          </PhoneKey>
        </>
      ),
      board: (t) => (
        <>
          <OnShow t={t} />
          {LABELS.map((Label, at) => (
            <g key={at}>
              <Appear t={t} x={184} y={36 + at * 46}>
                <Tag>
                  <Label />
                </Tag>
              </Appear>
              <Appear t={t} from={at === 1 ? 3.2 : 2} x={150} y={24 + at * 46} size={0.9}>
                <Sign is={at === 1 ? "yes" : "no"} />
              </Appear>
            </g>
          ))}
          <Appear t={t} from={1.3} x={238} y={36}>
            <Extra who={1} mood={t > 2 ? "sad" : "calm"} />
          </Appear>
          <Appear t={t} from={1} x={238} y={82}>
            <Extra who={0} mood={t > 2.4 ? "glad" : "calm"} />
          </Appear>
          {t > 2.2 && (
            <Travel
              t={t}
              path={[
                [2.4, 284, 36],
                [3, 286, 62],
              ]}
            >
              <Sign is="+500" colour="#ffd45c" />
            </Travel>
          )}
          <Appear t={t} from={3.5} x={286} y={94}>
            <Sign is="+1000" colour="#5df2c0" />
          </Appear>
        </>
      ),
    },
  ],
} satisfies Demo;
