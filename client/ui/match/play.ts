import type { Table } from "../../net/table.ts";
import type { Playback } from "../../stage/playback.ts";

/** What the match page hands to the part that plays a game. That part feeds the playback. */
export interface PlayProps<Screen> {
  table: Table;
  playback: Playback;
  screen: Screen;
  options: unknown;
  /** The how-to-play card. */
  help: { isOpen: boolean; close: () => void };
}
