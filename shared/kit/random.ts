import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { itemAt } from "../lists.ts";

const SEED_BYTES = 32;
const NONCE = new Uint8Array(12);
const BLOCK_BYTES = 64;
const BLOCKS_AT_A_TIME = 16;
const WORD_VALUES = 0x1_0000_0000;

/**
 * The ChaCha20 key stream of a seed (RFC 8439, zero nonce), read as little-endian 32-bit words.
 * A faster generator would let a player work out the next roll from the last few.
 */
export class Random {
  private readonly key: Uint8Array;
  private readonly bytes = new Uint8Array(BLOCK_BYTES * BLOCKS_AT_A_TIME);
  private readonly words = new DataView(this.bytes.buffer);
  private offset = this.bytes.length;
  private block = 0;

  /** @param seed 32 bytes in hexadecimal */
  constructor(seed: string) {
    this.key = hexToBytes(seed);
  }

  /** A whole number from 0 up to but not including `bound`, each as likely as the next. */
  below(bound: number): number {
    // No word would ever be taken.
    if (!(bound > 0 && bound <= WORD_VALUES)) throw new RangeError(`No number below ${bound}`);
    // Words past the last full multiple of the bound would favour the low numbers.
    for (;;) {
      const word = this.nextWord();
      const number = word % bound;
      if (word - number + bound <= WORD_VALUES) return number;
    }
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.below(items.length));
  }

  /** Fisher and Yates, in place, from the last item down. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = itemAt(items, other);
      items[other] = itemAt(items, last);
      items[last] = item;
    }
    return items;
  }

  private nextWord(): number {
    if (this.offset === this.bytes.length) {
      chacha20(this.key, NONCE, this.bytes.fill(0), this.bytes, this.block);
      this.block += BLOCKS_AT_A_TIME;
      this.offset = 0;
    }
    const word = this.words.getUint32(this.offset, true);
    this.offset += 4;
    return word;
  }
}

export function makeSeed(): string {
  return bytesToHex(randomBytes(SEED_BYTES));
}

export function seedFromText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}
