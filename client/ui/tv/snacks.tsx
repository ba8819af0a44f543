import type { JSX } from "preact";
import type { PartyView } from "../../../shared/party/schema.ts";
import { shorten } from "../../kit/parts/measure.ts";
import { text } from "../../text.ts";
import { Name } from "./name.tsx";

const DISHES = [
  <g key="bowl">
    <path d="M-15-14q-2-12 8-10 4-9 11-2 12-3 11 12z" fill="#ffd45c" />
    <path d="M-18-15h36Q17 0 6 0H-6q-11 0-12-15z" fill="#62d0ff" />
  </g>,
  <g key="bottle">
    <path d="M-3-44h6v11l6 9V0H-9v-24l6-9z" fill="#5df2c0" />
    <path d="M-9-19H9v11H-9z" fill="#f7f3ec" />
  </g>,
  <g key="popcorn">
    <path d="M-13-24q-5-11 5-11 7-9 14 0 11-1 7 11z" fill="#fff3c4" />
    <path d="M-13-25h26L9 0H-9z" fill="#f7f3ec" />
    <path d="M-4-25h8L3 0h-6z" fill="#ff6b6b" />
  </g>,
  <g key="cake">
    <path d="M-14-20h28V0h-28z" fill="#9c5a14" />
    <path d="M-14-22h28v8q-5 6-9 0-5 6-10 0-4 6-9 0z" fill="#ff8fb8" />
    <circle cy="-26" r="4" fill="#ff6b6b" />
  </g>,
];
const MOST_DISHES = 5;
/** In em. */
const CLOTH_WIDTH = 8.4;

/** A dish for each snack, and the latest by name. What they cost is on the phones. */
export function SnackTable(props: Pick<PartyView, "snacks"> & { named: number }): JSX.Element {
  const { snacks, named } = props;
  const { lobby } = text;
  const dishes = snacks.slice(-MOST_DISHES);
  const earlier = snacks.length - named;
  return (
    <section class="tv-snacks">
      <svg viewBox="0 0 140 48" aria-hidden="true">
        {dishes.map(({ id }, at) => (
          <g key={id} transform={`translate(${70 + (at - (dishes.length - 1) / 2) * 26} 48)`}>
            {DISHES[(snacks.length - dishes.length + at) % DISHES.length]}
          </g>
        ))}
      </svg>
      <ul aria-label={lobby.snacks}>
        {snacks.slice(-named).map(({ id, description, provider }) => (
          <li key={id}>
            <Name name={description} width={CLOTH_WIDTH} />{" "}
            <small aria-hidden="true">– {shorten(provider, CLOTH_WIDTH - 3)}</small>
            <span class="unseen">{lobby.providedBy(provider)}</span>
          </li>
        ))}
        {earlier > 0 && <li class="more">+{earlier}</li>}
      </ul>
    </section>
  );
}
