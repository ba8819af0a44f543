import type { JSX } from "preact";
import { isBuiltIn, CATALOG } from "../../games/catalog.ts";
import { TableTopPicture } from "../table-top/picture.tsx";

export function GamePicture({ gameId }: { gameId: string }): JSX.Element {
  const Picture = isBuiltIn(gameId) ? CATALOG[gameId].Picture : TableTopPicture;
  return <Picture />;
}
