import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import {
  lookIn,
  makeFace,
  PART_NAMES,
  type FacePart,
  type Look,
} from "../../../../shared/faces.ts";
import { faceMarks } from "../../../face-marks.ts";
import { Figure } from "../../../kit/parts/face.tsx";
import { FACE_BOX, Paths } from "../../../parts/badge.tsx";
import { words } from "./words.ts";

interface Props {
  badge: number;
  look: Look;
  onChange: (look: Look) => void;
  /** Buttons for beside the face. */
  children: ComponentChildren;
}

/** A face, and all that it could wear, one part at a time. */
export function Wardrobe({ badge, look, onChange, children }: Props): JSX.Element {
  const [part, setPart] = useState<FacePart>("top");
  const face = makeFace(look);
  return (
    <div class="wardrobe">
      <div class="wardrobe-mirror">
        <div key={face} class="wardrobe-model">
          <Figure badge={badge} face={face} mood="ready" />
        </div>
        <div class="stack">{children}</div>
      </div>
      <div class="wardrobe-rack">
        <div class="face-tabs">
          {PART_NAMES.map((it) => (
            <button key={it} type="button" aria-pressed={it === part} onClick={() => setPart(it)}>
              {words.parts[it]}
            </button>
          ))}
        </div>
        <div key={part} class="wardrobe-choices" role="radiogroup" aria-label={words.parts[part]}>
          {words.choices[part].map((name, choice) => (
            <label key={name} title={name}>
              <input
                type="radio"
                name={`face-${part}`}
                aria-label={name}
                checked={look[part] === choice}
                onChange={() => onChange({ ...look, [part]: choice })}
              />
              <svg viewBox={FACE_BOX} aria-hidden="true">
                <Paths marks={faceMarks(badge, makeFace({ ...lookIn(""), [part]: choice }))} />
              </svg>
            </label>
          ))}
        </div>
      </div>
    </div>
  );
}
