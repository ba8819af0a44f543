import type { Logger } from "pino";
import type { Catalog } from "../../shared/kit/contract.ts";
import type { Nodes } from "../cluster/nodes.ts";
import type { Errands } from "../errands.ts";
import type { Metrics } from "../metrics.ts";
import type { Signpost } from "../signpost.ts";
import type { Chronicler } from "./chronicler.ts";
import type { Recaps } from "./recaps.ts";
import type { Directory } from "./directory.ts";
import type { FaultLog } from "./game-faults.ts";
import type { Heartbeat } from "./heartbeat.ts";
import type { makeEndings } from "./match/replays.ts";
import type { Ticker } from "./live/ticker.ts";
import type { Store } from "../store/store.ts";

/** What a server has one of, for all its rooms and routes. */
export interface Services {
  /** Guarded: whatever goes wrong in one of these games is a `GameFault`. */
  catalog: Catalog;
  store: Store;
  directory: Directory;
  recaps: Recaps;
  chronicler: Chronicler;
  errands: Errands;
  nodes: Nodes;
  logger: Logger;
  faultLog: FaultLog;
  metrics: Metrics;
  heartbeat: Heartbeat;
  ticker: Ticker;
  signpost: Signpost;
  endings: ReturnType<typeof makeEndings>;
  /** How many times faster than real time bots, timers and live games run. */
  tempo: number;
}
