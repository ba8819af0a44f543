import type { JSX } from "preact";
import { isTableTop } from "../../../shared/party/table-top-ids.ts";
import { catalog } from "../../catalog.ts";
import { TableTopPicture } from "../table-top/picture.tsx";

export function GamePicture({ gameId }: { gameId: string }): JSX.Element | null {
  if (!catalog.has(gameId) && !isTableTop(gameId)) return null;
  const Picture = catalog.get(gameId)?.Picture ?? TableTopPicture;
  return <Picture />;
}
