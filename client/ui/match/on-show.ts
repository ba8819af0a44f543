import { signal } from "@preact/signals";

/** Whether a moment is being replayed, which a TV must not cut off. */
export const isScreening = signal(false);
