import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { badgeLook } from "../badges.ts";
import { faceMarks, FRAME, type Inked } from "../face-marks.ts";
import { HOLLOW, LINE_WIDTH, OUTLINE, WHITE } from "../face-parts.ts";
import { withDrawing } from "../party-faces.ts";

export const FACE_BOX = `${FRAME.x} ${FRAME.y} ${FRAME.side} ${FRAME.side}`;

/**
 * A player's face in their colour, with their emblem, or only those two if they have no face.
 * It always stands beside their name, so it has no label.
 */
export function Badge({ badge, face }: { badge: number; face?: string }): JSX.Element {
  const { colour, emblem } = badgeLook(badge);
  const whole = face && withDrawing(badge, face);
  const head = useMemo(() => whole && <Paths marks={faceMarks(badge, whole)} />, [badge, whole]);
  return head ? (
    <svg class="badge" viewBox={FACE_BOX} aria-hidden="true">
      {head}
      <Sticker badge={badge} place="translate(68 62) scale(1.7)" />
    </svg>
  ) : (
    <svg class="badge" viewBox="-7 -7 38 38" aria-hidden="true">
      <circle cx="12" cy="12" r="19" fill={colour} />
      <path d={emblem} />
    </svg>
  );
}

/** A path leaves out what it inherits, since a crowd has thousands of attributes to parse. */
export function Paths({ marks }: { marks: readonly Inked[] }): JSX.Element {
  return (
    <g
      fill={HOLLOW}
      stroke={OUTLINE}
      stroke-width={LINE_WIDTH}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {marks.map(
        ({ d, fill, stroke, width }, at) =>
          d && (
            <path
              key={at}
              d={d}
              fill={fill === HOLLOW ? undefined : fill}
              stroke={stroke === OUTLINE ? undefined : stroke}
              stroke-width={width === LINE_WIDTH ? undefined : width}
            />
          ),
      )}
    </g>
  );
}

/** The emblem goes over all else, so that nobody can be mistaken for another. */
export function Sticker({ badge, place }: { badge: number; place: string }): JSX.Element {
  return (
    <path
      class="emblem"
      d={badgeLook(badge).emblem}
      transform={place}
      fill={WHITE}
      stroke={OUTLINE}
      stroke-width="5"
      stroke-linejoin="round"
      paint-order="stroke"
    />
  );
}
