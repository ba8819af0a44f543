import "./board.css";
import type { JSX } from "preact";
import { useSize, type BoardProps } from "#kit/screen";
import type { Beat } from "../rules/office.ts";
import type { LostView } from "../rules/view.ts";
import { Backdrop } from "./backdrop.tsx";
import { Counter } from "./counter.tsx";
import { Gallery, Prize } from "./gallery.tsx";
import { useSounds } from "./sounds.ts";
import { Standings } from "./standings.tsx";
import { Drawing, Labelling } from "./waiting.tsx";

const SCENES: Record<Beat, (props: BoardProps<LostView>) => JSX.Element> = {
  dealing: Drawing,
  draw: Drawing,
  label: Counter,
  guess: Counter,
  lie: Counter,
  truth: Counter,
  standings: Standings,
  gallery: Gallery,
  prize: Prize,
  over: () => <></>,
};

/** Preact passes over an element that it has been given before. */
const BACKDROP = <Backdrop />;

export function Board(props: BoardProps<LostView>): JSX.Element {
  const [ref, room] = useSize();
  const { beat, artists } = props.view;
  const Scene = artists.length > 1 ? Labelling : SCENES[beat];
  const isWide = !!room && room.width > room.height * 1.1;
  useSounds(props.view);
  return (
    <div class="lp-stage" data-beat={beat} data-wide={isWide} ref={ref}>
      {BACKDROP}
      {room && <Scene {...props} />}
    </div>
  );
}
