import type { JSX } from "preact";
import { Face, shorten, type Mood, type SeatView } from "#kit/screen";
import type { Maker } from "../rules/office.ts";
import { words } from "./words.ts";

/** In em: a line for the name, and one to say that a bot drew it. */
export const CREDIT_HEIGHT = 2.6;
const BESIDE_NAME = 2.4;

interface Props {
  artist: Maker;
  seats: readonly SeatView[];
  width: number;
  mood?: Mood;
}

/** Who drew it. */
export function Credit({ artist, seats, width, mood = "ready" }: Props): JSX.Element {
  const { badge = 0, face, name = "" } = seats[artist.seat] ?? {};
  return (
    <p class="lp-credit">
      <Face badge={badge} face={face} presence={artist.isBot ? "bot" : "here"} mood={mood} />
      <span class="lp-name">
        <bdi>{shorten(name, width - BESIDE_NAME)}</bdi>
        {artist.isBot && <small>{words.doodle}</small>}
      </span>
    </p>
  );
}
