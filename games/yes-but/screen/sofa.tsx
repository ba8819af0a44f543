import "./sofa.css";
import type { JSX } from "preact";
import { itemAt, type Seat } from "#kit/rules";
import { Face, shorten, useSize, type Mood, type Size, type SeatView } from "#kit/screen";
import { loneIn, RIGHT_GUESS } from "../rules/scoring.ts";
import { seatsIn } from "../rules/show.ts";
import type { ShowView } from "../rules/view.ts";
import { seatHuddles, type Seating } from "./seating.ts";

interface Props {
  view: ShowView;
  seats: readonly SeatView[];
  /** Those who have left it for the podium. */
  away: readonly Seat[];
}

/** All that it shows is told in the log too. */
export function Sofa(props: Props): JSX.Element {
  const [ref, room] = useSize();
  return (
    <div class="yb-lounge" aria-hidden="true">
      <div class="yb-sofa">
        <i class="back" />
        <i class="cushions" />
        <i class="arm yes" />
        <i class="arm no" />
      </div>
      <div class="yb-sitters" ref={ref}>
        {room && <Sitters {...props} room={room} />}
      </div>
    </div>
  );
}

function Sitters({ view, seats, away, room }: Props & { room: Size }): JSX.Element {
  const { beat, sides, score } = view;
  const sitting = seatsIn(view).filter((seat) => seat < seats.length && !away.includes(seat));
  const silent = sitting.filter((seat) => !sides.yes.includes(seat) && !sides.no.includes(seat));
  const isSplit = view.number > 0 && beat !== "vote";
  const waiting = seatHuddles([sitting], room);
  const seating = isSplit ? seatHuddles([sides.yes, silent, sides.no], room) : waiting;
  const lone = beat === "lone" ? loneIn(sides) : undefined;

  function moodOf(seat: Seat): Mood {
    const { isDue, presence } = itemAt(seats, seat);
    if (beat === "prize") return "cheering";
    if (!isSplit) return presence === "offline" ? "asleep" : isDue ? "thinking" : "ready";
    if (silent.includes(seat)) return "asleep";
    if (seat === lone) return "caught";
    // A tie has proved nobody wrong.
    if (score && score.yes !== score.no)
      return score.guessedRight.includes(seat) ? "cheering" : "sulking";
    return sides.yes.includes(seat) ? "yes" : "no";
  }

  return (
    <>
      {sitting.map((seat) => {
        const { badge, face, name, presence } = itemAt(seats, seat);
        const wearer = { badge, face, presence };
        const { x, y } = seating.spots.get(seat) ?? { x: 0, y: 0 };
        const style = {
          "--to": `translate(${x}em, ${-y}em)`,
          "--from": placeIn(waiting, seat),
          "--size": `${seating.size}em`,
          "--turn": seat / seats.length,
          // A hat goes behind the name above it. Without names, the front row is in front.
          zIndex: seat === lone ? 100 : 50 + Math.round(seating.nameWidth > 0 ? y : -y),
        };
        return (
          <div key={seat} class="yb-sitter" data-lone={seat === lone} style={style}>
            {seat === lone && <i class="yb-beam" />}
            <span class="body">
              {/* Each face keeps its place, so that the split makes only one of the two anew. */}
              {(!isSplit || beat === "split") && (
                <Face {...wearer} mood={isSplit ? "ready" : moodOf(seat)} />
              )}
              {isSplit && <Face {...wearer} mood={moodOf(seat)} />}
            </span>
            {seating.nameWidth > 0 && (
              <bdi class="name">{shorten(name, seating.nameWidth - 0.5)}</bdi>
            )}
            {score?.guessedRight.includes(seat) && seating.nameWidth > 0 && (
              <b class="gain">+{RIGHT_GUESS}</b>
            )}
          </div>
        );
      })}
    </>
  );
}

function placeIn({ spots }: Seating, seat: Seat): string {
  const { x = 0, y = 0 } = spots.get(seat) ?? {};
  return `translate(${x}em, ${-y}em)`;
}
