import type { Seat } from "./contract.ts";
import type { GameEvent } from "./events.ts";

/**
 * The presenter's face. `wince` is for what went badly for `who`, and `cheer` for what went well:
 * when a topic's lines run low, the host has general ones that say just that. `smirk` is for a bold
 * choice of theirs, and `gasp` for all else.
 */
export type PresenterMood = "wince" | "cheer" | "smirk" | "gasp";

/** Something that has happened, and is worth a line. */
export interface Remark<Topic extends string = string> {
  topic: Topic;
  mood: PresenterMood;
  /** These three fill `{who}`, `{other}` and `{figure}`. A line with an unfilled blank is passed over. */
  who?: Seat | string;
  other?: Seat | string;
  figure?: number;
  /** For a screen that goes on revealing after the event's `pace`: how long to hold back. */
  afterSeconds?: number;
}

/** Each teases luck or a choice, and never a person, in under twelve words. */
export type Lines<Topic extends string = string> = Record<Topic, readonly string[]>;

export interface Remarks<Event extends GameEvent = GameEvent, Topic extends string = string> {
  /** Is handed each event once the TV has shown it. The host picks which remarks are made. */
  notice(event: Event): Remark<Topic> | undefined;
  /** By language. English stands in for one that is missing. */
  lines: { en: Lines<Topic> } & Record<string, Lines<Topic>>;
  /** For its countdowns and reveals: quavers, as steps of a scale from 1 to 9, with `.` for a rest. */
  tune?: string;
}
