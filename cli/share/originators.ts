/** Far longer than a line and its connection are ever apart. */
const WAIT_MS = 10_000;

interface Waiting<Item> {
  item: Item;
  timer: NodeJS.Timeout;
}

/**
 * Pairs the addresses that ssh logs with the connections that it makes. It does both in one order,
 * but either may reach us first. One that is left over is dropped, or it would shift all after it.
 */
export class Originators {
  private readonly addresses: Waiting<string>[] = [];
  private readonly connections: Waiting<(address: string | undefined) => void>[] = [];
  private readonly waitMs: number;

  constructor(waitMs = WAIT_MS) {
    this.waitMs = waitMs;
  }

  add(address: string): void {
    const tell = take(this.connections);
    if (tell) tell(address);
    else this.queue(this.addresses, address, () => undefined);
  }

  /** The address behind the next connection. */
  next(): Promise<string | undefined> {
    return new Promise((resolve) => {
      const address = take(this.addresses);
      if (address) resolve(address);
      else this.queue(this.connections, resolve, () => resolve(undefined));
    });
  }

  private queue<Item>(line: Waiting<Item>[], item: Item, onDrop: () => void): void {
    const drop = (): void => {
      line.shift();
      onDrop();
    };
    line.push({ item, timer: setTimeout(drop, this.waitMs).unref() });
  }
}

function take<Item>(line: Waiting<Item>[]): Item | undefined {
  const first = line.shift();
  clearTimeout(first?.timer);
  return first?.item;
}
