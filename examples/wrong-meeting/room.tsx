import "./room.css";
import { itemAt, range, type Seat } from "game-night/rules";
import { Badge, ExhibitWords, Face, Fitted, sentencesOf } from "game-night/screen";
import type { Mood, SeatView } from "game-night/screen";
import type { ComponentChildren, JSX } from "preact";
import type en from "./en.ts";
import { POINTS, type View } from "./meeting.ts";

export const words = sentencesOf<typeof en>("wrong-meeting");

type Props = { view: View; seats: readonly SeatView[]; picked?: Seat; pick?: (seat: Seat) => void };

/** Everybody behind a desk, under what they have to say. With `pick`, each is a button. */
export function Desks(props: Props): JSX.Element {
  const { view, seats, picked, pick } = props;
  const shown = view.phase === "unmask" ? view.strays : range(seats.length);
  const rows = Math.ceil(shown.length / 4);
  const style = { "--rows": rows, "--across": Math.ceil(shown.length / rows) };
  const Plate = pick ? "button" : "div";
  return (
    <ul tabIndex={0} style={style} data-roomy={rows === 1}>
      {shown.map((seat) => {
        const { name, badge, face, presence } = itemAt(seats, seat);
        const [mood, bubble] = partOf(seat, props);
        const isStray = view.strays.includes(seat);
        return (
          <li key={seat} data-stray={isStray} style={{ "--turn": seat / seats.length }}>
            <Plate
              class="plate"
              aria-pressed={pick && picked === seat}
              onClick={() => pick?.(seat)}
            >
              <Face badge={badge} face={face} presence={presence} mood={mood} />
              <bdi>{name}</bdi> <b>{view.points[seat]}</b>
            </Plate>
            <div class="bubble">
              <Fitted largest={rows === 1 ? 2.2 : 1.5} subject={mood}>
                {bubble}
              </Fitted>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** How a seat looks in this beat, and what is in its bubble. */
function partOf(seat: Seat, { view, seats }: Props): [Mood, ComponentChildren] {
  const { phase, questions, suspects, verdicts } = view;
  const mood = itemAt(seats, seat).isDue ? "thinking" : "ready";
  if (phase === "answer") return [mood, words[mood]];
  if (phase === "fingers") {
    const accusers = seats.filter((_, at) => suspects[at] === seat && at !== seat);
    const faces = accusers.map((it) => (
      <span key={it.badge} role="img" aria-label={words.accusedBy(it.name)}>
        <Badge badge={it.badge} face={it.face} />
      </span>
    ));
    if (suspects[seat] === seat) return ["yes", [words.confess, " ", faces]];
    return faces.length > 0 ? ["caught", faces] : ["ready", words.unsuspected];
  }
  if (phase === "score") {
    const own = itemAt(verdicts, seat);
    const lines = own.map((it) => <p key={it}>{words.verdict(words.verdicts[it], POINTS[it])}</p>);
    return [own.some((it) => POINTS[it] > 0) ? "cheering" : "sulking", lines];
  }
  const answers = questions.map((question, at) => (
    <p key={at}>
      {phase === "unmask" && <small>{question}</small>}
      <ExhibitWords at={at * seats.length + seat} />
    </p>
  ));
  return [phase === "unmask" ? "caught" : mood, phase === "hear" ? answers.at(-1) : answers];
}
