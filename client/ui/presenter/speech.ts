import { language } from "../../text.ts";

const VOICE = { pitch: 1.25, rate: 1.05 };

/** Reads a line aloud, where the browser can. Returns a way to cut it short. */
export function speakAloud(line: string): (() => void) | undefined {
  if (!("speechSynthesis" in window)) return undefined;
  const utterance = Object.assign(new SpeechSynthesisUtterance(line), VOICE, { lang: language });
  // The other voices send the line, with its names, to the browser's maker.
  const local = speechSynthesis
    .getVoices()
    .find(({ lang, localService }) => localService && lang.startsWith(language));
  if (local) utterance.voice = local;
  speechSynthesis.speak(utterance);
  return () => speechSynthesis.cancel();
}
