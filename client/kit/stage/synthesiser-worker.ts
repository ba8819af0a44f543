/** Turns each sound that it is sent into samples. */
import type { Sound } from "./sound.ts";

// zzfx opens an audio context as it is imported. A worker has none, and samples need none.
Object.assign(globalThis, { AudioContext: Object });
const loading = import("zzfx");

addEventListener("message", ({ data }: MessageEvent<Sound>) => {
  void loading.then(({ ZZFX }) => {
    const samples = new Float32Array(ZZFX.buildSamples(...data));
    postMessage(samples, { transfer: [samples.buffer] });
  });
});
