import "./standings.css";
import type { JSX } from "preact";
import { NO_TIME, standingsOf, type Timed } from "../../../shared/kit/standings.ts";
import { itemAt, range } from "../../../shared/lists.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { download } from "../../parts/download.ts";
import { loadCode } from "../../net/scripts.ts";
import { text } from "../../text.ts";
import { AskButton } from "../../parts/ask.tsx";
import { Badge } from "../../parts/badge.tsx";

export interface Competitor extends Timed {
  readonly name: string;
  readonly brand: string;
  readonly badge: number;
  readonly face?: string;
}

export function Standings({ competitors }: { competitors: readonly Competitor[] }): JSX.Element {
  const { standings: words, format } = text;
  const rounds = range(competitors[0]?.times.length ?? 0);
  const time = (ms: number): string => (ms === NO_TIME ? "–" : format.raceTime(ms));
  const headings = [...rounds.map((round) => words.round(round + 1)), words.total, words.gap];
  return (
    <table class="standings" aria-label={words.standings}>
      <thead>
        <tr>
          {[words.place, words.competitor, ...headings].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standingsOf(competitors).map(({ competitor, place, total, gap }) => {
          const { name, brand, badge, face, times } = itemAt(competitors, competitor);
          return (
            <tr key={name}>
              <td>{place > 0 ? text.match.place(place) : "–"}</td>
              <th scope="row">
                <Badge badge={badge} face={face} /> <bdi>{name}</bdi>{" "}
                <bdi class="hint">{brand}</bdi>
              </th>
              {times.map((ms, round) => (
                <td key={round}>{time(ms)}</td>
              ))}
              <td>
                <b>{place > 0 ? time(total) : words.incomplete}</b>
              </td>
              <td>{gap > 0 ? `+${format.raceTime(gap)}` : "–"}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** The standings, and a way to take them home. */
export function FullStandings(props: {
  competitors: readonly Competitor[];
  fileName: string;
}): JSX.Element {
  const { competitors, fileName } = props;
  const words = text.standings;
  async function save(): Promise<unknown> {
    const code = await loadCode(() => import("./standings-csv.ts"));
    if (isRefused(code)) return code;
    return download(fileName, "text/csv", code.standingsAsCsv(words, competitors));
  }
  return (
    <div class="full-standings">
      <Standings competitors={competitors} />
      <AskButton ask={save}>{words.download}</AskButton>
    </div>
  );
}
