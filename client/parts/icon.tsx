import type { JSX } from "preact";

const FACE = "M12 3a9 9 0 1 0 .01 0";
const SPEAKER = "M4 9v6h4l5 4V5L8 9z";

const ICONS = {
  back: "M18 6l-9 6 9 6zM6 6v12",
  forward: "M6 6l9 6-9 6zM18 6v12",
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7z",
  blank: `${FACE}M4 4l16 16`,
  smile: `${FACE}M9 10h0M15 10h0M8.5 14.5q3.5 3 7 0`,
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z",
  party:
    "M9 4a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6 0 0 1 13 0zM16.5 5.5a3 3 0 0 1 0 5.5M19 20h2.5a6 6 0 0 0-3-5",
  games:
    "M7 3.5h10A3.5 3.5 0 0 1 20.5 7v10a3.5 3.5 0 0 1-3.5 3.5H7A3.5 3.5 0 0 1 3.5 17V7A3.5 3.5 0 0 1 7 3.5M8.5 8.5h0M12 12h0M15.5 15.5h0",
  snacks:
    "M5 10l2 11h10l2-11zM10 10l.5 11M14 10l-.5 11M5.5 10a3 3 0 0 1 3.5-4 3 3 0 0 1 6 0 3 3 0 0 1 3.5 4",
  scores: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  close: "M6 6l12 12M18 6L6 18",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.6M12 18.5h0",
  hide: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM4 20L20 4",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 11.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M19 11.5a.5.5 0 1 0 .01 0",
  pencil: "M4 20l1-4.5L16 4.5l3.5 3.5L8.5 19zM13.5 7l3.5 3.5",
  muted: `${SPEAKER}M17 9.5l5 5M22 9.5l-5 5`,
  send: "M4 12h15M13 6l6 6-6 6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  sound: `${SPEAKER}M17 9a4 4 0 0 1 0 6M19.5 6a8 8 0 0 1 0 12`,
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
