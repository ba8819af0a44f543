import "./devices.css";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { range } from "../../shared/lists.ts";
import type { MatchReport, TableReport } from "../../shared/match/dev-report.ts";
import { furnish, language } from "./frames.ts";

interface Size {
  width: number;
  height: number;
}

const TV: Size = { width: 1280, height: 720 };
const PHONE: Size = { width: 360, height: 720 };
/** What a phone's rim, caption and gap add to it, as in devices.css. */
const AROUND_PHONE: Size = { width: 24, height: 48 };
/** Below this nothing can be read, and the phones scroll instead. */
const LEAST_SCALE = 0.45;

export function Tv({ table }: { table: TableReport | undefined }): JSX.Element {
  const [room, { width }] = useSize();
  return (
    <div class="tv" ref={room}>
      {table && (
        <Frame
          name="TV"
          page="tv"
          code={table.screen.code}
          notes={{ screen: table.screen, explained: table.lessons }}
          size={TV}
          scale={width / TV.width}
        />
      )}
    </div>
  );
}

export function Phones({
  table,
  match,
}: {
  table?: TableReport;
  match?: MatchReport;
}): JSX.Element {
  const [room, size] = useSize();
  const scale = scaleToFit(table?.phones.length ?? 1, size);
  return (
    <div class="phones" ref={room}>
      {!table && <p class="hint">The match begins as soon as the game can be played.</p>}
      {table?.phones.map((phone) => {
        const seat = match?.seats.findIndex(({ name }) => name === phone.name) ?? -1;
        const notes = {
          held: [phone],
          ...(match && haveSeenAll(match)),
          explained: table.lessons,
          muted: true,
        };
        return (
          <figure key={phone.name} class={match?.due.includes(seat) ? "due" : undefined}>
            <Frame
              name={`${phone.name}'s phone`}
              page="p"
              code={phone.code}
              notes={notes}
              size={PHONE}
              scale={scale}
            />
            <figcaption>
              {phone.name} {seat >= 0 && <span class="hint">seat {seat}</span>}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}

/** Or a phone would open in the lobby after the end, and be told that its own moves were made for it. */
function haveSeenAll({ id, decisions, eventCount }: MatchReport): object {
  const marks = decisions.map((decision, seat) => ({
    key: `${id} ${seat}`,
    decision,
    eventCount,
    isAnswered: false,
  }));
  return { match: { matchId: id, isThere: true }, "turn-marks": marks };
}

interface FrameProps {
  name: string;
  page: "tv" | "p";
  code: string;
  notes: object;
  size: Size;
  scale: number;
}

function Frame({ name, page, code, notes, size, scale }: FrameProps): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const key = `${code} ${language.value}`;
  useLayoutEffect(() => {
    const element = frame.current;
    element?.addEventListener("opening", () => {
      if (element.contentWindow) furnish(element.contentWindow, name, code, notes);
    });
  }, [key]);
  return (
    <div
      class="glass"
      style={{ width: `${size.width * scale}px`, height: `${size.height * scale}px` }}
    >
      <iframe
        key={key}
        ref={frame}
        title={name}
        src={`/${page}/${code}`}
        {...size}
        style={{ transform: `scale(${scale})` }}
      />
    </div>
  );
}

function scaleToFit(count: number, room: Size): number {
  const scales = range(count).map((at) => {
    const [columns, rows] = [at + 1, Math.ceil(count / (at + 1))];
    return Math.min(
      (room.width / columns - AROUND_PHONE.width) / PHONE.width,
      (room.height / rows - AROUND_PHONE.height) / PHONE.height,
    );
  });
  return Math.min(1, Math.max(LEAST_SCALE, ...scales));
}

function useSize(): [RefObject<HTMLDivElement | null>, Size] {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, size];
}
