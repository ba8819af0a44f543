import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isRefused } from "../../../shared/refusal.ts";
import type { ListedMatch } from "../../../shared/wire/protocol.ts";
import { ROOT } from "../../address.ts";
import { titleOf } from "../../catalog.ts";
import { callApi } from "../../net/api.ts";
import { every } from "../../stoppable.ts";
import { text } from "../../text.ts";

const REFRESH_MS = 15_000;

/** The running matches of the parties that have chosen to be listed. */
export function OnNow(): JSX.Element | null {
  const [matches, setMatches] = useState<ListedMatch[]>([]);
  useEffect(() => {
    async function refresh(): Promise<void> {
      const reply = document.hidden ? undefined : await callApi<ListedMatch[]>("matches");
      if (reply && !isRefused(reply)) setMatches(reply);
    }
    void refresh();
    return every(REFRESH_MS, () => void refresh());
  }, []);

  if (matches.length === 0) return null;
  return (
    <nav class="card" aria-label={text.audience.onNow}>
      <h2>{text.audience.onNow}</h2>
      {matches.map(({ id, game, mode, players }) => (
        <a key={id} class="button" href={`${ROOT}watch/${id}`}>
          {text.audience.watch(titleOf(game, "", mode), players)}
        </a>
      ))}
    </nav>
  );
}
