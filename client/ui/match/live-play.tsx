import "./live.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LiveView } from "../../../shared/games/contract.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import type { LiveScreen } from "../../games/contract.ts";
import { LiveTable } from "../../net/live-table.ts";
import { isRunning } from "../../net/predictor.ts";
import type { Table } from "../../net/table.ts";
import { Devices } from "../../stage/devices.ts";
import type { Frame } from "../../stage/live-scene.ts";
import type { Playback } from "../../stage/playback.ts";
import type { SeatLook } from "../../stage/scene.ts";
import type { Stage } from "../../stage/stage.ts";
import { useOpened } from "../parts/hooks.ts";
import { Board } from "./board.tsx";
import { LiveControls } from "./live-controls.tsx";
import { PauseCard } from "./pause-card.tsx";
import type { PlayProps } from "./play.ts";

/** The text round the board is brought up to date this often, and whenever something happens. */
const TEXT_EVERY_MS = 100;
/** A match waits this long for someone who is reading how to play. */
const READING_MS = 6000;

/** The board and the controls of a live game, and the loop that runs both. */
export function LivePlay(props: PlayProps<LiveScreen>): JSX.Element {
  const { table, playback, screen, options, help } = props;
  const match = playback.shown.value as MatchView<LiveView>;
  const mine = table.seats;
  const isPlaying = match.status === "playing";
  const devices = useOpened(
    () => new Devices(isPlaying ? mine.length : 0),
    [mine.length, isPlaying],
  );
  const live = useOpened(() => new LiveTable(table, screen.motion, options), [table]);
  const draw = useRef<(frame: Frame<LiveView>) => void>(undefined);
  const latestHelp = useRef(help);
  latestHelp.current = help;

  useEffect(() => feed(table, playback), [table]);
  useEffect(() => reportPings(table), [table, mine.join()]);
  useEffect(() => {
    const timer = setTimeout(() => latestHelp.current.close(), READING_MS);
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    let request = requestAnimationFrame(function loop(now) {
      if (isPlaying) request = requestAnimationFrame(loop);
      const inputs = devices.read();
      const { isOpen, close } = latestHelp.current;
      if (isOpen && inputs.some(({ x, y, boost }) => x !== 0 || y !== 0 || boost)) close();
      const isReading = isOpen && (playback.shown.peek().view as LiveView).tick === 0;
      const frame = live.frame(now, (seat) => (isReading ? undefined : inputs[mine.indexOf(seat)]));
      if (frame) draw.current?.(frame);
    });
    return () => cancelAnimationFrame(request);
  }, [live, devices]);

  function open(stage: Stage, looks: readonly SeatLook[]): () => void {
    const scene = screen.makeScene(stage, looks, options);
    draw.current = (frame) => stage.drawNow(() => scene.draw(frame));
    draw.current({ view: playback.shown.peek().view as LiveView, lead: 0, seconds: 0 });
    playback.attach({ show: () => undefined, play: async (event) => scene.react(event) });
    return () => {
      draw.current = undefined;
      playback.attach(undefined);
    };
  }

  return (
    <>
      <Board seats={match.seats} mine={mine} onOpen={open} />
      {isPlaying && (
        <div class="overlay">
          {isRunning(match) ? (
            <screen.Overlay view={match.view} options={options} seats={match.seats} mine={mine} />
          ) : (
            <PauseCard match={match} />
          )}
        </div>
      )}
      {isPlaying && (
        <LiveControls
          players={match.seats.filter((_, seat) => mine.includes(seat))}
          thumbs={devices.thumbs}
          hasBoost={screen.hasBoost}
        />
      )}
    </>
  );
}

function feed(table: Table, playback: Playback): () => void {
  let fedAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = table.link.state.subscribe((match) => {
    if (!match) return;
    const take = (): void => {
      fedAt = performance.now();
      playback.take(match);
    };
    clearTimeout(timer);
    const wait = fedAt + TEXT_EVERY_MS - performance.now();
    if (wait <= 0 || match.eventCount !== playback.shown.peek().eventCount) take();
    else timer = setTimeout(take, wait);
  });
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}

function reportPings(table: Table): () => void {
  const stops = table.seats.map((seat) => {
    const link = table.linkOf(seat);
    return link?.roundTrip.subscribe((ms) => ms && link.room?.send("ping", ms));
  });
  return () => stops.forEach((stop) => stop?.());
}
