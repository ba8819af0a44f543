/** Counts the turns of the event loop, during each test of the enclosing `describe`. */
export function useTurns(): { count: number } {
  const turns = { count: 0 };
  let next: NodeJS.Immediate;
  function count(): void {
    turns.count++;
    next = setImmediate(count);
  }
  beforeEach(count);
  afterEach(() => clearImmediate(next));
  return turns;
}
