import type { Settings } from "../settings.ts";
import type { Services } from "./services.ts";
import { ignoring, isPartyDamage, isStale, isStoreDamage } from "../store/faults.ts";

const HOUR_MS = 60 * 60 * 1000;
/** The store tells of it. The next party may be on pages that are whole. */
const pastDamage = ignoring(isStoreDamage);

/**
 * Deletes the parties and clubs that nobody has visited for so many days, now and every hour. 0 keeps all.
 * @returns a function that stops it
 */
export async function sweepUnvisited(
  { retentionDays, clubRetentionDays }: Settings,
  { store, directory, chronicler, errands, logger }: Services,
): Promise<() => void> {
  async function sweepParties(cutOff: Date): Promise<void> {
    // A party can be open for days with nothing written, as on a TV.
    for (const lease of directory.localParties) {
      await store.parties.noteVisit(lease).catch(ignoring(isStale));
    }
    for (const lease of await store.parties.unvisitedSince(cutOff)) {
      const party = await store.parties
        .find("id", lease.id)
        .catch(ignoring(isPartyDamage, isStoreDamage));
      // Its date counts as a visit. One that cannot be read has no date to wait for.
      if ((party?.startsAt ?? 0) >= cutOff.getTime()) continue;
      await chronicler.finishWith(party).catch(pastDamage);
      await store.parties.delete(lease).catch(pastDamage);
    }
  }

  async function sweep(): Promise<void> {
    try {
      if (retentionDays > 0) await sweepParties(daysAgo(retentionDays));
      if (clubRetentionDays > 0) {
        await store.clubs.deleteUnvisitedSince(daysAgo(clubRetentionDays)).catch(pastDamage);
      }
    } catch (error) {
      logger.warn({ err: error }, "Old parties could not be deleted");
    }
  }
  await sweep();
  const timer = setInterval(() => void errands.add(sweep()), HOUR_MS);
  return () => clearInterval(timer);
}

function daysAgo(days: number): Date {
  return new Date(Date.now() - days * 24 * HOUR_MS);
}
