import { isRefused, type Refusal } from "../../shared/refusal.ts";

const RETRY_MS = [0, 300, 700, 1500];
const LAST_RETRY_MS = 2500;
const PASSING_TROUBLE = new Set<Refusal["code"]>([
  "unreachable",
  "server-fault",
  "not-saved",
  "server-full",
  "claim-pending",
]);

/** Whether asking again may well go better, with nothing changed at this end. */
export function isPassing({ code }: Refusal): boolean {
  return PASSING_TROUBLE.has(code);
}

/** Spread out, so that a server that has just come back is not met by everybody at once. */
export function retryDelay(failures: number): number {
  return (RETRY_MS[failures] ?? LAST_RETRY_MS) * (0.5 + Math.random() / 2);
}

/** Loads until the outcome is no passing trouble, and tells of each outcome. Returns a way to stop. */
export function keepTrying<Outcome>(
  load: () => Promise<Outcome>,
  onOutcome: (outcome: Outcome) => void,
  firstTry = load(),
): () => void {
  let isWanted = true;
  let failures = 0;
  async function follow(trying: Promise<Outcome>): Promise<void> {
    const outcome = await trying;
    if (!isWanted) return;
    onOutcome(outcome);
    if (!isRefused(outcome) || !isPassing(outcome.refusal)) return;
    setTimeout(() => void (isWanted && follow(load())), retryDelay(failures++));
  }
  void follow(firstTry);
  return () => void (isWanted = false);
}
