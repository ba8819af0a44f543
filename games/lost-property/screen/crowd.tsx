import "./crowd.css";
import type { ComponentProps, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Seat } from "#kit/rules";
import { Face, shorten, useSize, type Mood, type Size, type SeatView } from "#kit/screen";
import { bestCell, em } from "./packing.ts";

const LINE = 1.3;
const LARGEST_FACE = 5.5;
const LONGEST_NAME = 9;
const SHORTEST_NAME = 3.6;

interface Pose {
  kind: "over" | "beside" | "nameless";
  leastFace: number;
  face: (cell: Size) => number;
  name: (cell: Size) => number;
}

const besideFace = ({ height }: Size): number => Math.min(height * 0.94, 2.4);

const NAMELESS: Pose = {
  kind: "nameless",
  leastFace: 0,
  face: ({ width, height }) => Math.min(width * 0.94, height * 0.94, LARGEST_FACE),
  name: () => LONGEST_NAME,
};

/** Where a face is to its name, the grandest first. */
const POSES: Pose[] = [
  {
    kind: "over",
    leastFace: 2.2,
    face: ({ width, height }) => Math.min(width * 0.75, height - LINE - 0.3, LARGEST_FACE),
    name: ({ width }) => width - 1,
  },
  {
    kind: "beside",
    leastFace: 1.15,
    face: besideFace,
    name: (cell) => cell.width - besideFace(cell) - 1,
  },
];

function arrange(count: number, room: Size): { pose: Pose; cell: Size } {
  const inPose = (pose: Pose): { pose: Pose; cell: Size; fits: boolean } => {
    const fits = (cell: Size): boolean =>
      pose.face(cell) >= pose.leastFace && pose.name(cell) >= SHORTEST_NAME;
    const rate = (cell: Size): number =>
      fits(cell) ? pose.face(cell) * Math.min(pose.name(cell), 7) : 0;
    const cell = bestCell(count, room, rate);
    return { pose, cell, fits: fits(cell) };
  };
  return POSES.map(inPose).find(({ fits }) => fits) ?? inPose(NAMELESS);
}

interface Props {
  who: readonly Seat[];
  seats: readonly SeatView[];
  moodOf: (seat: Seat) => Mood;
}

/** People, as large as their parent has room for, and with names if those fit too. */
export function Crowd({ who, seats, moodOf }: Props): JSX.Element {
  const [ref, room] = useSize();
  if (!room) return <div class="lp-crowd" ref={ref} />;
  const { pose, cell } = arrange(who.length, room);
  const nameWidth = Math.min(pose.name(cell), LONGEST_NAME);
  const style = {
    "--face": em(pose.face(cell)),
    "--cell": em(Math.min(cell.width - 0.02, LONGEST_NAME + 3.4)),
  };
  return (
    <div class="lp-crowd" ref={ref}>
      <ul
        data-pose={pose.kind}
        data-rows={cell.height < room.height ? "many" : "one"}
        style={style}
      >
        {who.map((seat, at) => {
          const { badge = 0, face, name = "", presence } = seats[seat] ?? {};
          return (
            <Person
              key={seat}
              {...{ badge, face, presence }}
              name={shorten(name, nameWidth)}
              isNamed={pose.kind !== "nameless"}
              mood={moodOf(seat)}
              turn={at / who.length}
            />
          );
        })}
      </ul>
    </div>
  );
}

interface PersonProps extends ComponentProps<typeof Face> {
  name: string;
  isNamed: boolean;
  turn: number;
}

/** One person's answer renders only them again. */
function Person({ badge, face, presence, mood, name, isNamed, turn }: PersonProps): JSX.Element {
  return useMemo(
    () => (
      <li data-mood={mood} style={{ "--turn": turn }}>
        <Face badge={badge} face={face} presence={presence} mood={mood} />
        <bdi class={isNamed ? "lp-name" : "unseen"}>{name}</bdi>
      </li>
    ),
    [badge, face, presence, mood, name, isNamed, turn],
  );
}
