import "./on-tv.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { itemAt } from "../../../../shared/lists.ts";
import { DEMO_SECONDS, SCENE_SECONDS, TITLE_SECONDS } from "../../../../shared/match/demo.ts";
import { idInMode } from "../../../../shared/match/modes.ts";
import { isRefused } from "../../../../shared/refusal.ts";
import { catalog, titleOf } from "../../../catalog.ts";
import type { Demo } from "../../../kit/demo/contract.ts";
import { Face } from "../../../kit/parts/face.tsx";
import { prefersCalm, shareOf } from "../../../kit/stage/motion.ts";
import { loadCode } from "../../../net/scripts.ts";
import { useLoaded } from "../../../parts/hooks.ts";
import { language } from "../../../text.ts";
import type { DemoProps } from "./demo.tsx";
import { PhoneAndTv } from "./phone-and-tv.tsx";
import { words } from "./words.ts";

/** The TV during a demonstration, with the faces of those who are ready to skip it. */
export function DemoOnTv({ connection, endsAt }: DemoProps): JSX.Element | null {
  const match = connection.link.state.value;
  const gameId = idInMode(match?.game ?? "", match?.mode);
  const demo = useLoaded(() => loadCode(async () => catalog.get(gameId)?.loadDemo()), [gameId]);
  const start = endsAt - DEMO_SECONDS * 1000;
  if (!match?.demo) return null;
  const { present, ready } = match.demo;
  const shown = isRefused(demo) ? undefined : (demo as Demo | undefined);
  return (
    <section class="demo" aria-label={words.label}>
      <h2>{titleOf(match.game, "", match.mode)}</h2>
      <div class="demo-scenes" role="img" aria-label={shown ? describe(shown) : words.label}>
        {shown && (prefersCalm() ? <Stills demo={shown} /> : <Film demo={shown} start={start} />)}
      </div>
      <div class="demo-ready" role="img" aria-label={words.ready(ready.length, present.length)}>
        {present.map((seat) => (
          <span key={seat} class={ready.includes(seat) ? "ready" : undefined}>
            <Face
              {...itemAt(match.seats, seat)}
              mood={ready.includes(seat) ? "cheering" : "thinking"}
            />
          </span>
        ))}
      </div>
    </section>
  );
}

function describe({ scenes }: Demo): string {
  return scenes.map(({ says }) => says[language] ?? says.en).join(" ");
}

function Film({ demo, start }: { demo: Demo; start: number }): JSX.Element {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    let request = requestAnimationFrame(function loop(time) {
      request = requestAnimationFrame(loop);
      setNow(time);
    });
    return () => cancelAnimationFrame(request);
  }, []);
  const { Backdrop, scenes } = demo;
  const seconds = Math.max(0, (now - start) / 1000 - TITLE_SECONDS);
  const at = Math.min(scenes.length - 1, Math.floor(seconds / SCENE_SECONDS));
  const t = Math.min(SCENE_SECONDS, seconds - at * SCENE_SECONDS);
  return (
    <>
      <PhoneAndTv key={at} Backdrop={Backdrop} scene={itemAt(scenes, at)} t={t} />
      <div class="demo-progress">
        {scenes.map((_, scene) => (
          <span key={scene}>
            <span
              style={{ transform: `scaleX(${shareOf(seconds / SCENE_SECONDS, scene, scene + 1)})` }}
            />
          </span>
        ))}
      </div>
    </>
  );
}

function Stills({ demo }: { demo: Demo }): JSX.Element {
  return (
    <>
      {demo.scenes.map((scene, at) => (
        <div key={at} class="demo-still">
          <b>{at + 1}</b>
          <PhoneAndTv Backdrop={demo.Backdrop} scene={scene} />
        </div>
      ))}
    </>
  );
}
