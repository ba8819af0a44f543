import type { JSX } from "preact";
import { FINISH } from "../../../shared/games/space-race/board.ts";
import { events, pace, type SpaceRaceEvent } from "../../../shared/games/space-race/events.ts";
import type { SpaceRaceAction } from "../../../shared/games/space-race/rules.ts";
import type { SpaceRaceView } from "../../../shared/games/space-race/schema.ts";
import { itemAt } from "../../../shared/lists.ts";
import { tellSpaceRace } from "../../../shared/text/tell/space-race.ts";
import { text } from "../../text.ts";
import { ActionButton } from "../../ui/game-parts/action-button.tsx";
import type { ControlsProps, TurnScreen } from "../contract.ts";
import { Panel } from "./panel.tsx";
import { makeScene } from "./scene/index.ts";

const words = text.games["space-race"];

export const screen: TurnScreen<SpaceRaceView, SpaceRaceAction, SpaceRaceEvent> = {
  kind: "turn",
  events,
  pace,
  makeScene,
  Panel,
  Controls,
  isOneForAll: ({ singleStep }) => !singleStep,
  progress: ({ round }) => words.round(round),
  tell: (event, names) => tellSpaceRace(words, event, names),

  follow(view, event) {
    if (event.kind === "round") return { ...view, round: event.round };
    const rocket = { square: event.to, fuel: event.fuel };
    return { ...view, rockets: view.rockets.with(event.seat, rocket) };
  },

  standing({ rockets }, seat) {
    const { square, fuel } = itemAt(rockets, seat);
    return square === FINISH ? words.arrived(fuel) : words.standing(square, fuel);
  },
};

function Controls({ isDue, act }: ControlsProps<SpaceRaceView, SpaceRaceAction>): JSX.Element {
  return (
    <ActionButton isMain shortcut="r" isEnabled={isDue} onPress={() => act({ kind: "roll" })}>
      {words.roll}
    </ActionButton>
  );
}
