import "./ghost.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Best } from "../../../../shared/club/view.ts";
import type { LiveView, Seat } from "../../../../shared/kit/contract.ts";
import type { GhostRace } from "../../../../shared/kit/live/ghost-race.ts";
import { TICK } from "../../../../shared/kit/live/input.ts";
import {
  craftAlong,
  followAttempt,
  leadOver,
  type Attempt,
} from "../../../../shared/match/ghost.ts";
import { idInMode } from "../../../../shared/match/modes.ts";
import { isRefused } from "../../../../shared/refusal.ts";
import { Dialog } from "../../../parts/dialog.tsx";
import { useLoaded } from "../../../parts/hooks.ts";
import { after } from "../../../stoppable.ts";
import { makeNote } from "../../../storage.ts";
import type { GhostProps } from "./lazy-ghost.tsx";
import { fetchBests, loadRival, type Bests } from "./rivals.ts";
import { words } from "./words.ts";

const CHOICES = ["records", "own", "none"] as const;
type Choice = (typeof CHOICES)[number];

const remembered = makeNote<Choice>("browser", "ghost", "records");
const LINGER_MS = 4000;
const SHEET = "M5 21V11a7 7 0 0 1 14 0v10l-3.5-2.5L12 21l-3.5-2.5zM9.5 10v2M14.5 10v2";

type Props = GhostProps & { race: GhostRace; seat: Seat; clubToken: string };

/** On the board: whose ghost is raced, the way to choose another, and who was quicker. */
export function GhostPanel(props: Props): JSX.Element | null {
  const { playback, race, clubToken, ghostIn, onChoosing } = props;
  const { game, mode, status } = playback.shown.value;
  const [choice, setChoice] = useState(() => remembered.read());
  const [isOpen, setOpen] = useState(false);
  const attempt = useAttempt(props);
  const bests = useLoaded(() => fetchBests(clubToken), [clubToken]);
  const isHere = (it: Best): boolean =>
    idInMode(it.gameId, it.mode) === idInMode(game, mode) &&
    it.kind === race.kind &&
    it.course === attempt.course;
  const bestOf = (list: keyof Bests | "none"): Best | undefined =>
    list === "none" || !bests || isRefused(bests) ? undefined : bests[list].find(isHere);
  const best = bestOf(choice);
  const loaded = useLoaded(() => best && loadRival(clubToken, best), [best]);
  const rival = isRefused(loaded) ? undefined : loaded;

  useEffect(() => {
    const { start = Infinity } = attempt;
    ghostIn.current =
      rival &&
      (({ view, lead }) => ({
        look: rival.look,
        craft: craftAlong(rival.path, view.tick + lead - start),
      }));
    return () => (ghostIn.current = undefined);
  }, [rival, attempt]);
  useEffect(() => {
    onChoosing(isOpen);
    return () => onChoosing(false);
  }, [isOpen]);

  const [isGone, setGone] = useState(false);
  useEffect(() => {
    if (status === "playing") return undefined;
    return after(LINGER_MS, () => setGone(true));
  }, [status]);
  if (isGone) return null;

  const timeOf = (it: Best | undefined): string =>
    it ? words.time((it.to - it.from) * TICK) : words.noneYet;
  function summary(): string {
    // In mid-lap the board is better left clear.
    if (rival && attempt.start !== undefined && attempt.end === undefined) return timeOf(best);
    if (rival) return words.racing(rival.look.name, timeOf(best));
    if (choice === "none") return words.choices.none;
    if (isRefused(bests) || isRefused(loaded)) return words.unavailable;
    return bests && !best ? words.setOne : words.title;
  }
  const lead = rival && leadOver(rival.path, attempt);
  return (
    <div class={status === "playing" ? "ghost" : "ghost afterwards"}>
      {status === "playing" && (
        <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={words.title}>
            <path d={SHEET} />
          </svg>
          <span>{summary()}</span>
        </button>
      )}
      <div role="status">
        {lead !== undefined && (
          <p class={lead > 0 ? "beaten" : undefined}>{verdictOn(lead * TICK)}</p>
        )}
      </div>
      {isOpen && (
        <Dialog title={words.question} onClose={() => setOpen(false)}>
          <p class="hint">{words.hint}</p>
          {CHOICES.map((it) => (
            <button
              key={it}
              type="button"
              class={it === choice ? "ghost-choice main" : "ghost-choice"}
              aria-pressed={it === choice}
              onClick={() => {
                remembered.write(it);
                setChoice(it);
                setOpen(false);
              }}
            >
              {words.choices[it]} {it !== "none" && <span>{timeOf(bestOf(it))}</span>}
            </button>
          ))}
        </Dialog>
      )}
    </div>
  );
}

function verdictOn(lead: number): string {
  if (lead === 0) return words.level;
  return lead > 0 ? words.won(words.time(lead)) : words.lost(words.time(-lead));
}

/** From every state that comes, since the playback is fed only some. */
function useAttempt({ connection, playback, race, seat, options }: Props): Attempt {
  const first = playback.shown.peek().view as LiveView;
  const [attempt, setAttempt] = useState<Attempt>({ course: race.courseOf(first, options) });
  useEffect(() => {
    let [before, known] = [first, attempt];
    return connection.link.state.subscribe((match) => {
      if (!match) return;
      const now = match.view as LiveView;
      known = followAttempt(known, [before, now], { race, seat, options });
      before = now;
      setAttempt(known);
    });
  }, [connection]);
  return attempt;
}
