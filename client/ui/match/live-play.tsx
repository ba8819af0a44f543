import "./live.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { steerersIn, type LiveView, type Seat } from "../../../shared/kit/contract.ts";
import { Helm, type Steering } from "../../helm.ts";
import { NO_INPUT } from "../../../shared/kit/live/input.ts";
import { itemAt } from "../../../shared/lists.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import type { LiveScreen } from "../../kit/contract.ts";
import { LiveFrames } from "./live-frames.ts";
import { isRunning } from "./predictor.ts";
import { Devices } from "../../kit/stage/devices.ts";
import { useOpened } from "../../parts/hooks.ts";
import { steeringOf } from "../../preferences.ts";
import { Board } from "./board.tsx";
import { LazyGhost, type GhostIn } from "./ghost/lazy-ghost.tsx";
import { SteeringChoices } from "./live-choices.tsx";
import { LiveControls } from "./live-controls.tsx";
import { SteerCue } from "./live-cue.tsx";
import { useReports } from "./live-reports.ts";
import { Sights } from "./live-sights.ts";
import { TapSurface } from "./live-tapping.tsx";
import { OwnStatus } from "./own-status.tsx";
import { PauseCard, UnlessStalled } from "./pause-card.tsx";
import { feedSparingly, liveScene, type Draw, type PlayProps, type SetScene } from "./play.ts";
import { Spectating } from "./reactions.tsx";

/** The board and the controls of a live game, and the loop that runs both. */
export function LivePlay(props: PlayProps<LiveScreen>): JSX.Element {
  const { connection, playback, screen, options, help, role } = props;
  const match = playback.shown.value as MatchView<LiveView>;
  const { mine } = connection;
  const isPlaying = match.status === "playing";
  const devices = useOpened(
    () => new Devices(isPlaying ? mine.length : 0),
    [mine.length, isPlaying],
  );
  const live = useOpened(() => new LiveFrames(connection, screen.motion, options), [connection]);
  const sights = useMemo(() => new Sights(connection), [connection]);
  const draw = useRef<Draw>(undefined);
  const ghostIn = useRef<GhostIn>(undefined);
  const [isChoosingGhost, setChoosingGhost] = useState(false);
  const [isChoosing, setChoosing] = useState(false);
  const { aids = {} } = screen;
  const people = mine.map((seat) => itemAt(match.seats, seat));
  const chosen = people.map(({ name }): Steering => {
    const { hasButtons, hasAssist } = steeringOf(name);
    return { hasButtons: hasButtons && !!aids.twoButtons, hasAssist: hasAssist && !!aids.riskFor };
  });
  const haveButtons = chosen.map(({ hasButtons }) => hasButtons);
  const assisted = mine.filter((_, player) => itemAt(chosen, player).hasAssist);
  const latest = useRef({ help, isChoosing, isChoosingGhost, chosen, haveButtons });
  latest.current = { help, isChoosing, isChoosingGhost, chosen, haveButtons };

  useEffect(() => feedSparingly(connection.link.state, playback), [connection]);
  useReports(connection, assisted);

  useEffect(() => {
    const helms = mine.map((seat) => new Helm(aids, options, seat));
    let request = requestAnimationFrame(function loop(now) {
      if (isPlaying) request = requestAnimationFrame(loop);
      const inputs = devices.read(latest.current.haveButtons);
      const { isOpen, close } = latest.current.help;
      if (isOpen && inputs.some(({ x, y, boost }) => x !== 0 || y !== 0 || boost)) close();
      // The match waits for someone who is still reading how to play, or making a choice.
      const isReading =
        (isOpen || latest.current.isChoosing || latest.current.isChoosingGhost) &&
        (playback.shown.peek().view as LiveView).tick === 0;
      const frame =
        role === "tv"
          ? live.newestFrame(now)
          : live.frame(now, (seat, craft, view) => {
              const player = mine.indexOf(seat);
              const [held, steering] = [inputs[player], latest.current.chosen[player]];
              // To steer is to skip the demonstration, and two buttons steer by themselves.
              if (connection.link.state.peek()?.demo) return NO_INPUT;
              if (isReading || !held || !steering) return undefined;
              return helms[player]?.steer(held, steering, craft, view);
            });
      if (!frame) return;
      draw.current?.({ ...frame, ghost: ghostIn.current?.(frame) });
      inputs.forEach((input, player) => {
        const seat = itemAt(mine, player);
        if (!steerersIn(frame.view).includes(seat)) sights.follow(seat, input, frame.seconds);
      });
    });
    return () => cancelAnimationFrame(request);
  }, [live, devices, mine]);

  const setScene: SetScene = (stage, looks) => {
    const hasAssist = (seat: Seat): boolean => !!playback.shown.peek().seats[seat]?.hasAssist;
    const marked = looks.map((look, seat) => ({ ...look, hasAssist: () => hasAssist(seat) }));
    return liveScene(props, draw)(stage, marked);
  };

  const { tapping } = screen;
  const panel = { view: match.view, options, seats: match.seats, mine };
  const steering = mine.filter((seat) => steerersIn(match.view).includes(seat));
  const tappers = isPlaying ? mine.filter((seat) => !steering.includes(seat)) : [];
  return (
    <>
      {role === "controller" ? (
        tappers.length === 0 && <OwnStatus {...props} />
      ) : (
        <Board seats={match.seats} mine={mine} onOpen={setScene} />
      )}
      {tapping && tappers.length > 0 && (
        <TapSurface
          {...{ tapping, panel, tappers, sights }}
          isOverBoard={role !== "controller"}
          onTap={help.close}
        />
      )}
      {tapping && isPlaying && steering.length > 0 && (
        <SteerCue
          key={steering.join()}
          names={steering.map((seat) => itemAt(match.seats, seat).name)}
        />
      )}
      {isPlaying && (
        <div class="overlay">
          <UnlessStalled link={connection.link}>
            {isRunning(match) ? <screen.Overlay {...panel} /> : <PauseCard match={match} />}
          </UnlessStalled>
        </div>
      )}
      <LazyGhost {...props} ghostIn={ghostIn} onChoosing={setChoosingGhost} />
      {isPlaying && mine.length === 0 && (
        <footer class="turn">
          <Spectating connection={connection} />
        </footer>
      )}
      {isPlaying && mine.length > 0 && (
        <LiveControls {...{ screen, panel, tappers, haveButtons }} thumbs={devices.thumbs}>
          {screen.aids && (
            <SteeringChoices
              aids={aids}
              people={people}
              isOpen={isChoosing}
              setOpen={setChoosing}
            />
          )}
        </LiveControls>
      )}
    </>
  );
}
