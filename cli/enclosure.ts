import isInsideContainer from "is-inside-container";
import isWsl from "is-wsl";
import type { Enclosure } from "../server/network-cards.ts";

export function findEnclosure(): Enclosure | undefined {
  if (isInsideContainer()) return "container";
  return isWsl ? "wsl" : undefined;
}
