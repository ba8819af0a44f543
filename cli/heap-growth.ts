import { getHeapStatistics, setFlagsFromString } from "node:v8";

const LEAST_PERCENT = 10;
/** With less room than this a small heap is collected every few seconds, to save next to nothing. */
const LEAST_BYTES = 20e6;
const CHECK_MS = 1000;

/** With memory to spare, V8 would let the heap grow to four times what is live before it collects. */
export function limitHeapGrowth(): void {
  const limit = (): void => {
    const percent = Math.round((100 * LEAST_BYTES) / getHeapStatistics().used_heap_size);
    setFlagsFromString(`--heap-growing-percent=${Math.max(LEAST_PERCENT, percent)}`);
  };
  limit();
  setInterval(limit, CHECK_MS).unref();
}
