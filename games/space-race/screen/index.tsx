import { itemAt } from "#kit/rules";
import { ActionButton, defineScreen, type ControlsProps } from "#kit/screen";
import type { JSX } from "preact";
import { FINISH } from "../rules/board.ts";
import { events, pace, type SpaceRaceEvent } from "../rules/events.ts";
import type { SpaceRaceAction } from "../rules/rules.ts";
import type { SpaceRaceView } from "../rules/schema.ts";
import { tellSpaceRace } from "../text/tell.ts";
import { words } from "./words.ts";
import { Panel } from "./panel.tsx";
import { makeScene } from "./scene/index.ts";

export default defineScreen<SpaceRaceView, SpaceRaceAction, SpaceRaceEvent>({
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
});

function Controls({ isDue, act }: ControlsProps<SpaceRaceView, SpaceRaceAction>): JSX.Element {
  return (
    <ActionButton isMain shortcut="r" isEnabled={isDue} onPress={() => act({ kind: "roll" })}>
      {words.roll}
    </ActionButton>
  );
}
