import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card } from "../../rules/cards.ts";
import { cardArt } from "../../screen/scene/card-art.ts";

const SHARPNESS = 2.5;

/** The board's card, among the controls. */
export function PlayingCard({ card }: { card: Card }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const art = cardArt(card, 100, true);
  const [width, height] = [art.size.width * SHARPNESS, art.size.height * SHARPNESS];
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext("2d");
    if (!brush) return;
    brush.clearRect(0, 0, width, height);
    brush.save();
    brush.setTransform(SHARPNESS, 0, 0, SHARPNESS, width / 2, height / 2);
    brush.textAlign = "center";
    art.paint(brush);
    brush.restore();
  }, [card]);
  return (
    <span class="playing-card">
      <canvas ref={canvas} width={width} height={height} />
    </span>
  );
}
