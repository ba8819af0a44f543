import type { JSX } from "preact";
import { isTableTop } from "../../../shared/party/table-top-ids.ts";
import { isBuiltIn, CATALOG } from "../../games/catalog.ts";
import { TableTopPicture } from "../table-top/picture.tsx";

export function GamePicture({ gameId }: { gameId: string }): JSX.Element | null {
  if (!isBuiltIn(gameId)) return isTableTop(gameId) ? <TableTopPicture /> : null;
  const { Picture } = CATALOG[gameId];
  return <Picture />;
}
