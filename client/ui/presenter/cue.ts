import type { PresenterMood } from "../../../shared/kit/remarks.ts";

export interface Blanks {
  who?: string;
  other?: string;
  figure?: number;
  otherFigure?: number;
}

/** A chance to speak. Whatever has something for the presenter to say makes one of these. */
export interface Cue extends Blanks {
  /** Lists of lines. The first list that has a line to spare is used. */
  pools: readonly (readonly string[])[];
  mood: PresenterMood;
  /** An occasion waits for its turn. Any other cue is dropped if she has spoken lately. */
  isOccasion?: boolean;
  /** It goes before the other occasions that wait. */
  isHeadline?: boolean;
  afterSeconds?: number;
}

export interface Said {
  text: string;
  mood: PresenterMood;
}
