import "./exhibit.css";
import { createContext, type JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { isStruckOut } from "../../../shared/kit/works.ts";
import { unpackDrawing } from "../../../shared/match/packed-drawing.ts";
import type { ExhibitView } from "../../../shared/match/schema.ts";
import { text } from "../../text.ts";
import { Sketch } from "./sketch.tsx";

export const Exhibits = createContext<readonly ExhibitView[]>([]);

/** What the rules have on show at that index. Once the match is over, only members get it. */
export function useExhibit(at: number): ExhibitView | undefined {
  return useContext(Exhibits)[at];
}

export function ExhibitWords({ at }: { at: number }): JSX.Element {
  const exhibit = useExhibit(at);
  return exhibit?.isHidden ? <HiddenWords /> : <bdi>{exhibit?.words}</bdi>;
}

/** For words in a secret, which the host may have hidden too. */
export function SecretWords({ words }: { words: string }): JSX.Element {
  return isStruckOut(words) ? <HiddenWords /> : <bdi>{words}</bdi>;
}

function HiddenWords(): JSX.Element {
  return <i class="hidden-work">{text.works.hidden}</i>;
}

interface DrawingProps {
  at: number;
  label: string;
  replaySeconds?: number;
}

export function ExhibitDrawing({ at, label, replaySeconds }: DrawingProps): JSX.Element {
  const { key, isHidden, drawing = "" } = useExhibit(at) ?? {};
  const strokes = useMemo(() => unpackDrawing(drawing), [drawing]);
  if (!isHidden) return <Sketch key={key} {...{ strokes, label, replaySeconds }} />;
  return (
    <span class="sketch hidden-work">
      <span>{text.works.hidden}</span>
    </span>
  );
}
