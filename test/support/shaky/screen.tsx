import { defineScreen, sentencesOf } from "game-night/screen";
import type en from "./en.ts";
import { wobble, type Jelly, type Poked } from "./rules.ts";

wobble({ flaw: String(Reflect.get(globalThis, "flaw")) }, "load");
const words = sentencesOf<typeof en>("shaky");

export default defineScreen<Jelly, string, Poked>({
  progress: (jelly) => words.progress(jelly),
  tell: (event) => wobble(event, "tell"),
  Controls: ({ view, act }) => (
    <>
      {wobble(view, "render")}
      <button onClick={() => act("nudge")}>Nudge</button>
      <button onClick={() => act("poke")}>Poke</button>
    </>
  ),
  makeScene: (stage) => ({
    show() {},
    async play(event) {
      wobble(event, "play");
      const beat = { ms: 1, draw: () => void wobble(event, "paint") };
      await stage.animate([beat], new AbortController().signal);
    },
  }),
});
