import { constants, PerformanceObserver, type PerformanceEntry } from "node:perf_hooks";
import { getHeapStatistics, setFlagsFromString } from "node:v8";

/** The most is V8's own, with memory to spare. */
const PERCENT = { least: 10, most: 300 };
/** Below this, collecting sooner would save little, and each collection makes live rooms' ticks late. */
const SMALL_HEAP_BYTES = 100e6;

/** Has V8 collect a large heap once it has grown by a tenth, and not only when it is four times what is live. */
export function limitHeapGrowth(): void {
  new PerformanceObserver((collections) => {
    if (!collections.getEntries().some(isFull)) return;
    const room = Math.round(100 * (SMALL_HEAP_BYTES / getHeapStatistics().used_heap_size - 1));
    const percent = Math.min(PERCENT.most, Math.max(PERCENT.least, room));
    setFlagsFromString(`--heap-growing-percent=${percent}`);
  }).observe({ type: "gc" });
}

function isFull(collection: PerformanceEntry): boolean {
  const { kind } = Reflect.get(collection, "detail") as { kind: number };
  return kind === constants.NODE_PERFORMANCE_GC_MAJOR;
}
