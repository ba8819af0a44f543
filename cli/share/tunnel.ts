import type { FindAddress } from "../../server/http/outsiders.ts";
import type { Miss } from "./check.ts";
import type { Call } from "./program.ts";

export const NO_REASON = "it gave no reason";

/** Why there is no tunnel. */
export interface Trouble {
  /** One line that names the cause, and says what to do if there is anything. */
  message: string;
  /** The far end has turned us away, and may ban one who keeps trying. */
  isRefusal?: boolean;
}

/** What a tunnel's program has let on. */
export interface Signs {
  /** @param settleMs how long to leave the address alone */
  onAddress(url: string, settleMs: number): void;
  /** Its connection may have been lost or regained. */
  onChange(): void;
}

/** One run of a tunnel's program. */
export interface Tunnel {
  readonly call: Call;
  readonly howToInstall: string;
  /** How long to leave it running while nothing gets through. */
  readonly patienceMs: number;
  read(line: string): void;
  /** Called for each connection, in order. Gives nothing for one that the tunnel did not bring. */
  identify(): Promise<FindAddress | undefined>;
  /** It has ended, or has never given an address. */
  explainEnd(): Trouble;
  /** What to change, if nothing has ever got through. */
  adviseOn(miss: Miss): string;
}

/** @param port the one on 127.0.0.1 to which it is to bring the guests */
export type MakeTunnel = (port: number, signs: Signs) => Tunnel;
