import { takeOverInputs } from "./client-socket.ts";
import { InputQueue } from "./input-queue.ts";
import type { Connection } from "./visitor.ts";

const NOBODYS = new InputQueue({ consumedCount: 0, next: () => undefined });
const queues = new WeakMap<Connection, InputQueue>();

/** With no connection, it is empty. */
export function inputsOf(connection: Connection | undefined): InputQueue {
  if (!connection) return NOBODYS;
  const known = queues.get(connection);
  if (known) return known;
  const queue: InputQueue = new InputQueue(takeOverInputs(connection, () => queue.taken));
  queues.set(connection, queue);
  return queue;
}
