import { useEffect, useState } from "preact/hooks";
import { playSound, type Sound } from "#kit/screen";

export interface Step {
  /** After the part came up. */
  seconds: number;
  sound: Sound;
}

/** How many of the steps have come. A joke keeps its timing for those who prefer calm too. */
export function useSteps(steps: readonly Step[]): number {
  const [taken, setTaken] = useState(0);
  useEffect(() => {
    const timers = steps.map(({ seconds, sound }, at) =>
      setTimeout(() => {
        setTaken(at + 1);
        playSound(sound);
      }, seconds * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, []);
  return taken;
}
