import { defineLiveScreen } from "game-night/screen";
import { Graphics, Text } from "pixi.js";
import { run, type Track } from "./track.ts";

/** No built-in game uses Graphics or Text, so these show that all of PixiJS is lent. */
export default defineLiveScreen<{}, Track, { kind: string }>({
  motion: { drawn: ["x"], move: run },
  progress: ({ goal }) => `To ${goal}`,
  makeScene(stage) {
    let runner: Text | undefined;
    stage.compose((root, { width, height }) => {
      runner = new Text({ text: "→", style: { fill: "#f0f", fontSize: 120 }, y: height / 3 });
      root.addChild(new Graphics().rect(0, 0, width, height).fill("#0f0"), runner);
    });
    return { draw: ({ view }) => runner?.position.set(view.crafts[0]!.x, runner.y), react() {} };
  },
});
