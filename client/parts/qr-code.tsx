import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { text } from "../text.ts";

export function QrCode({
  url,
  label = text.lobby.qrCode,
}: {
  url: string;
  label?: string;
}): JSX.Element {
  const [size, dots] = useMemo(() => {
    const { data } = encode(url, { border: 3, ecc: "M" });
    const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
    return [data.length, squares.join("")];
  }, [url]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={dots} />
    </svg>
  );
}
