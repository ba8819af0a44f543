/** What a page tells a live room about its players, for the others to see. */
import { useEffect } from "preact/hooks";
import type { Seat } from "../../../shared/kit/contract.ts";
import type { MatchConnection } from "../../net/match-connection.ts";
import { every } from "../../stoppable.ts";

const REPORT_MS = 2000;

export function useReports(connection: MatchConnection, assisted: readonly Seat[]): void {
  const { mine } = connection;
  useEffect(() => reportPings(connection), [connection, mine]);
  useEffect(() => reportAssists(connection, assisted), [connection, mine, assisted.join()]);
}

function reportPings(connection: MatchConnection): () => void {
  return every(REPORT_MS, () => {
    for (const seat of connection.mine) {
      const room = connection.linkOf(seat)?.room;
      room?.ping((ms) => room.send("ping", Math.max(1, ms)));
    }
  });
}

/** Says it again whenever the room has it wrong, as one that has been opened anew does. */
function reportAssists(connection: MatchConnection, assisted: readonly Seat[]): () => void {
  const report = (): void => {
    for (const seat of connection.mine) {
      const link = connection.linkOf(seat);
      const isOn = assisted.includes(seat);
      const isShown = link?.state.peek()?.seats[seat]?.hasAssist;
      if (isOn !== isShown) link?.room?.send("assist", isOn);
    }
  };
  report();
  return every(REPORT_MS, report);
}
