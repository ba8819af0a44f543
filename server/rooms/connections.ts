import { CLOSE_CODES } from "../../shared/wire/protocol.ts";
import { isOpen } from "./colyseus.ts";
import { visitorOf, type Connection } from "./visitor.ts";

/** Who is connected to a room. */
export class Connections {
  private readonly clients: Iterable<Connection>;

  constructor(clients: Iterable<Connection>) {
    this.clients = clients;
  }

  /** Those that have not been closed, including those that are still joining. */
  get open(): Connection[] {
    // Filtered as it is, it would build another of Colyseus's own arrays, which is slow.
    return [...this.clients].filter(isOpen);
  }

  /** A token is in one tab at a time: the one that began to use it last. */
  closeOutdatedTabs(newcomer: Connection): void {
    const { tokenHash, heldSince } = visitorOf(newcomer);
    if (tokenHash === undefined) return;
    for (const other of this.open) {
      if (other === newcomer || visitorOf(other).tokenHash !== tokenHash) continue;
      const outdated = visitorOf(other).heldSince <= heldSince ? other : newcomer;
      outdated.leave(CLOSE_CODES.replaced);
    }
  }

  /** Someone who came by a watch link has no token, and stays. */
  closeUnlessMember(isMember: (tokenHash: string) => boolean): void {
    for (const connection of this.open) {
      const { tokenHash } = visitorOf(connection);
      if (tokenHash !== undefined && !isMember(tokenHash)) connection.leave(CLOSE_CODES.notAMember);
    }
  }
}
