import { quaverOf, type Instrument, type Note, type Piece } from "./score.ts";

const INSTRUMENTS: Record<Instrument, { wave: OscillatorType; level: number; seconds: number }> = {
  bell: { wave: "sine", level: 0.3, seconds: 1.1 },
  pluck: { wave: "triangle", level: 0.26, seconds: 0.28 },
  bass: { wave: "triangle", level: 0.55, seconds: 0.6 },
  pad: { wave: "triangle", level: 0.11, seconds: 1.5 },
  tick: { wave: "square", level: 0.04, seconds: 0.04 },
};
const VOLUME = { full: 0.28, hushed: 0.09 };
const ATTACK_SECONDS = 0.008;
const FADE_SECONDS = 0.12;
/** Notes are booked this far ahead on the audio clock, so that a busy page does not make them late. */
const AHEAD_SECONDS = 0.7;
const BOOK_EVERY_MS = 200;

/** Plays one piece, round and round, until it is closed. */
export class Band {
  readonly #audio: AudioContext;
  readonly #out: GainNode;
  readonly #timer: ReturnType<typeof setInterval>;

  constructor(audio: AudioContext, piece: Piece, melody: string | undefined) {
    this.#audio = audio;
    this.#out = audio.createGain();
    this.#out.gain.value = 0;
    this.#out.connect(audio.destination);
    let [quaver, startsAt] = [0, 0];
    this.#timer = setInterval(() => {
      startsAt = Math.max(startsAt, audio.currentTime);
      while (startsAt < audio.currentTime + AHEAD_SECONDS) {
        const { notes, seconds } = quaverOf(piece, quaver++, melody);
        for (const note of notes) this.#book(note, startsAt);
        startsAt += seconds;
      }
    }, BOOK_EVERY_MS);
  }

  setHushed(isHushed: boolean): void {
    this.#fadeTo(isHushed ? VOLUME.hushed : VOLUME.full);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#fadeTo(0);
    setTimeout(() => this.#out.disconnect(), AHEAD_SECONDS * 1000);
  }

  #fadeTo(volume: number): void {
    this.#out.gain.setTargetAtTime(volume, this.#audio.currentTime, FADE_SECONDS);
  }

  #book({ instrument, hertz }: Note, at: number): void {
    const { wave, level, seconds } = INSTRUMENTS[instrument];
    const [tone, envelope] = [this.#audio.createOscillator(), this.#audio.createGain()];
    tone.type = wave;
    tone.frequency.value = hertz;
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(level, at + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(envelope).connect(this.#out);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
