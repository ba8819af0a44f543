import { useState } from "preact/hooks";

export default function Picture() {
  const [colour] = useState("#0f0");
  return (
    <svg viewBox="0 0 320 180" class="dash-picture" aria-hidden="true">
      <circle cx="160" cy="90" r="60" fill={colour} />
    </svg>
  );
}
