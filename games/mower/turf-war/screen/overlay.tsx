import { itemAt, teamOf, TEAMS, TICK } from "#kit/rules";
import { common, Countdown, shareOf } from "#kit/screen";
import type { JSX } from "preact";
import { words as classic } from "../../screen/words.ts";
import type { TurfView } from "../rules/schema.ts";
import { isHurried, isTurned, leaderOf, mowsFor, totalsOf, yardOf } from "../rules/state.ts";
import { inColour } from "./colours.ts";
import { Driver, type Props } from "./panels.tsx";
import { percent, points, teamName, verdictOn, words } from "./words.ts";

/** The bar is covered for a round's last seconds, or there would be nothing to reveal. */
const BLIND_SECONDS = 10;
/** The lawn is left to be looked at for this share of the measuring. */
const ADMIRING = 0.3;
/** Of a tie for best mower, so that the card stays on the screen. */
const MOST_NAMED = 3;

export function secondsLeft({ tick, endTick }: TurfView): number {
  return Math.ceil((endTick - tick) * TICK);
}

export function Overlay(props: Props): JSX.Element {
  const { phase } = props.view;
  if (phase === "countdown") return <Briefing {...props} />;
  return phase === "mowing" ? <Score {...props} /> : <Reveal {...props} />;
}

function Briefing({ view, options, mine }: Props): JSX.Element {
  const { name, twist } = words.yards[yardOf(options, view.round).id];
  const team = mine.length === 1 ? teamOf(itemAt(mine, 0)) : undefined;
  return (
    <div class="turf-briefing">
      <p class="turf-note">
        <b>{classic.roundOn(view.round, name)}</b> {twist}
      </p>
      <Countdown count={secondsLeft(view)} />
      {team !== undefined && (
        <p class="turf-note" style={inColour(team)} data-team>
          {words.youMowFor(teamName(team))}
        </p>
      )}
    </div>
  );
}

function Score({ view, options, mine }: Props): JSX.Element {
  const seconds = secondsLeft(view);
  const [seat] = mine;
  const turnedTo =
    mine.length === 1 && seat !== undefined && isTurned(view, seat)
      ? mowsFor(view, seat)
      : undefined;
  return (
    <div class="turf-score">
      <Bar shares={seconds > BLIND_SECONDS ? view.shares : undefined} decimals={0}>
        <b role="timer" data-hurried={isHurried(view, options)}>
          {common.format.clock(seconds)}
        </b>
      </Bar>
      {turnedTo !== undefined && (
        <p class="turf-note" style={inColour(turnedTo)} data-team>
          {words.turned(teamName(turnedTo))}
        </p>
      )}
    </div>
  );
}

interface BarProps {
  shares: readonly number[] | undefined;
  decimals: number;
  children?: JSX.Element;
}

/** Each team's share grows from its own end, and the long grass is left between them. */
function Bar({ shares, decimals, children }: BarProps): JSX.Element {
  return (
    <div class="turf-bar" role="group" aria-label={words.lawn}>
      {children}
      <div class="turf-track" data-blind={!shares}>
        {TEAMS.map((team) => (
          <i key={team} style={{ ...inColour(team), width: `${(shares?.[team] ?? 0) / 10}%` }} />
        ))}
      </div>
      {TEAMS.map((team) => (
        <p key={team} style={inColour(team)}>
          <span>{teamName(team)}</span>{" "}
          <b>{shares ? percent(itemAt(shares, team), decimals) : "?"}</b>
        </p>
      ))}
    </div>
  );
}

/** Both shares climb together and stop just short of the lesser. The verdict brings the rest. */
function Reveal({ view, options, seats }: Props): JSX.Element {
  const { tick, endTick, round, shares, verdicts } = view;
  const verdict = verdicts[round - 1];
  const measured = shareOf(tick, endTick - options.tuning.measuringTicks, endTick);
  if (!verdict && measured < ADMIRING) return <p class="turf-note turf-time">{words.time}</p>;

  const climbed = Math.min(...shares) * 0.9 * shareOf(measured, ADMIRING, 0.85);
  const leader = verdict && leaderOf(shares);
  const totals = totalsOf(view, options);
  return (
    <section class="card turf-reveal" data-told={!!verdict}>
      <h2 style={leader === undefined ? undefined : inColour(leader)}>
        {verdict ? verdictOn(shares) : words.measuring}
      </h2>
      <Bar shares={verdict ? shares : [climbed, climbed]} decimals={1} />
      {verdict && (
        <p class="turf-best">
          <small>{words.bestMower}</small>
          {verdict.best.slice(0, MOST_NAMED).map((mower) => (
            <b key={mower} style={inColour(teamOf(mower))}>
              <Driver seats={seats} mower={mower} />
            </b>
          ))}
          {words.area(verdict.most)}
        </p>
      )}
      {verdict && round > 1 && (
        <p class="turf-totals">
          <b style={inColour(0)}>{points(itemAt(totals, 0))}</b> {words.total}{" "}
          <b style={inColour(1)}>{points(itemAt(totals, 1))}</b>
        </p>
      )}
    </section>
  );
}
