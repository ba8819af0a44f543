/**
 * SQLite reads its write-ahead log as far as that makes sense, and drops the rest without a word.
 * The layout is from https://www.sqlite.org/fileformat2.html#the_write_ahead_log
 */
import { readFileSync, statSync } from "node:fs";
import { uptime } from "node:os";

const HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
/** Its lowest bit is set if the checksums take words as big-endian. */
const MAGIC = 0x37_7f_06_82;

/** Says what is wrong, if opening the database would lose changes that were committed. */
export function findJournalDamage(path: string): string | undefined {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file || file.size <= HEADER_BYTES) return undefined;
  const journal = readFileSync(path);
  const isHeaderWhole =
    (journal.readUInt32BE(0) & ~1) === MAGIC &&
    checksum(journal, Buffer.alloc(8), journal.subarray(0, 24)).equals(journal.subarray(24, 32));
  if (!isHeaderWhole) return "the start of its -wal file is overwritten";
  // A power cut can leave a gap among the last writes, and then SQLite is right to drop them.
  const isFromBeforeBoot = file.mtimeMs < Date.now() - uptime() * 1000;
  if (isFromBeforeBoot || !hasCommitAfterGap(journal)) return undefined;
  return "a part of its -wal file is overwritten";
}

/** A crash leaves a broken frame too, but never a whole commit behind it. */
function hasCommitAfterGap(journal: Buffer): boolean {
  const frameBytes = FRAME_HEADER_BYTES + journal.readUInt32BE(8);
  const salt = journal.subarray(16, 24);
  let sumBefore = journal.subarray(24, 32);
  let hasGap = false;
  for (let at = HEADER_BYTES; at + frameBytes <= journal.length; at += frameBytes) {
    const frame = journal.subarray(at, at + frameBytes);
    const sum = frame.subarray(16, 24);
    const summed = [frame.subarray(0, 8), frame.subarray(FRAME_HEADER_BYTES)];
    const isWhole =
      frame.subarray(8, 16).equals(salt) && checksum(journal, sumBefore, ...summed).equals(sum);
    const isCommit = frame.readUInt32BE(4) > 0;
    if (isWhole && isCommit && hasGap) return true;
    hasGap ||= !isWhole;
    sumBefore = sum;
  }
  return false;
}

function checksum(journal: Buffer, before: Buffer, ...parts: Buffer[]): Buffer {
  const isLittleEndian = journal.readUInt32BE(0) === MAGIC;
  let first = before.readUInt32BE(0);
  let second = before.readUInt32BE(4);
  for (const part of parts) {
    const words = new DataView(part.buffer, part.byteOffset, part.length);
    for (let at = 0; at < part.length; at += 8) {
      first = (first + words.getUint32(at, isLittleEndian) + second) >>> 0;
      second = (second + words.getUint32(at + 4, isLittleEndian) + first) >>> 0;
    }
  }
  const sum = Buffer.alloc(8);
  sum.writeUInt32BE(first, 0);
  sum.writeUInt32BE(second, 4);
  return sum;
}
