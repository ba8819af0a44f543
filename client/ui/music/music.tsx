import "./music.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PartyView } from "../../../shared/party/schema.ts";
import { audioContext, isAudible } from "../../kit/stage/sound.ts";
import { after, onWindow } from "../../stoppable.ts";
import { makeNote } from "../../storage.ts";
import { language } from "../../text.ts";
import { onStage } from "../match/on-stage.ts";
import { Band } from "./band.ts";
import { billingFor, type Billing } from "./programme.ts";
import type { Piece } from "./score.ts";

const HURRY_SECONDS = 8;
const label = { en: "Music (M)", sv: "Musik (M)" }[language];
const wanted = makeNote("browser", "music", true);

interface Props {
  party: PartyView;
  /** The game's own. */
  melody: string | undefined;
  /** While somebody speaks. */
  isHushed: boolean;
}

/** Plays what suits the moment. It shows its mute once the screen has sound. */
export function Music({ party, melody, isHushed }: Props): JSX.Element | null {
  const [isOn, setOn] = useState(() => wanted.read());
  const hasSound = isAudible.value;
  const piece = usePiece(billingFor(party, onStage.value?.playback.shown.value));
  const band = useRef<Band>(undefined);

  useEffect(() => {
    const audio = audioContext();
    const playing = audio && hasSound && isOn && piece ? new Band(audio, piece, melody) : undefined;
    band.current = playing;
    return () => playing?.close();
  }, [hasSound, isOn, piece, melody]);
  useEffect(() => band.current?.setHushed(isHushed), [hasSound, isOn, piece, melody, isHushed]);

  const toggle = (): void => {
    wanted.write(!isOn);
    setOn(!isOn);
  };
  useEffect(() => {
    return onWindow("keydown", ({ key, repeat, ctrlKey, metaKey }) => {
      if (hasSound && key.toLowerCase() === "m" && !repeat && !ctrlKey && !metaKey) toggle();
    });
  }, [hasSound, isOn]);

  return hasSound ? (
    <button
      type="button"
      class="music-mute"
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onClick={toggle}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 17V6l10-2v11M9 17a2.5 2.5 0 1 1 0-.1M19 15a2.5 2.5 0 1 1 0-.1" />
        {!isOn && <path d="M3 3l18 18" />}
      </svg>
    </button>
  ) : null;
}

/** No patch comes to say that a countdown is nearly over. */
function usePiece({ piece, secondsLeft = Infinity }: Billing): Piece | undefined {
  const [lateFrom, setLateFrom] = useState<number>();
  useEffect(() => {
    setLateFrom(undefined);
    if (secondsLeft === Infinity) return undefined;
    return after((secondsLeft - HURRY_SECONDS) * 1000, () => setLateFrom(secondsLeft));
  }, [secondsLeft]);
  return secondsLeft <= HURRY_SECONDS || lateFrom === secondsLeft ? "hurry" : piece;
}
