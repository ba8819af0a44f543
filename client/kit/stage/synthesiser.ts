/** Plays sounds. Each is made once, and in a worker, since that can take longer than a frame. */
import { ZZFX } from "zzfx";
import type { Sound } from "./sound.ts";

export const audioContext: AudioContext = ZZFX.audioContext;

const recordings = new Map<string, Promise<ArrayLike<number>>>();
/** The worker answers in the order that it is asked. */
const orders: ((samples?: Float32Array) => void)[] = [];
let worker: Worker | undefined;
let hasWorkerFailed = false;

export function play(sound: Sound): void {
  const [volume = 1, randomness = 0, ...rest] = sound;
  const name = sound.join();
  const recording = recordings.get(name) ?? record([volume, 0, ...rest]);
  recordings.set(name, recording);
  const rate = 1 + randomness * (2 * Math.random() - 1);
  void recording.then((samples) => ZZFX.playSamples([samples], 1, rate));
}

async function record(sound: Sound): Promise<ArrayLike<number>> {
  const samples = hasWorkerFailed ? undefined : await order(sound);
  return samples ?? new Float32Array(ZZFX.buildSamples(...sound));
}

function order(sound: Sound): Promise<Float32Array | undefined> {
  (worker ??= startWorker()).postMessage(sound, []);
  return new Promise((resolve) => orders.push(resolve));
}

function startWorker(): Worker {
  const started = new Worker(new URL("./synthesiser-worker.ts", import.meta.url), {
    type: "module",
  });
  started.addEventListener("message", ({ data }: MessageEvent<Float32Array>) =>
    orders.shift()?.(data),
  );
  // Its download may fail, and the page then does the work itself.
  started.addEventListener("error", (event) => {
    event.preventDefault();
    hasWorkerFailed = true;
    for (const giveUp of orders.splice(0)) giveUp();
  });
  return started;
}
