/** What a club must come through before the fault test may pass, and how often it has. */
export class Goals {
  private readonly counts: Map<string, number>;

  constructor(goals: readonly string[]) {
    this.counts = new Map(goals.map((goal) => [goal, 0]));
  }

  get missing(): string[] {
    return [...this.counts.keys()].filter((goal) => this.lacks(goal));
  }

  lacks(goal: string): boolean {
    return this.counts.get(goal) === 0;
  }

  /** What is no goal of this club's is passed over. */
  reach(goal: string): void {
    const count = this.counts.get(goal);
    if (count !== undefined) this.counts.set(goal, count + 1);
  }

  toString(): string {
    return [...this.counts].map(([goal, count]) => `${goal} ×${count}`).join(", ");
  }
}
