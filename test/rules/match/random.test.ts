import assert from "node:assert/strict";
import { createCipheriv } from "node:crypto";
import { range, sum } from "../../../shared/lists.ts";
import { makeSeed, Random, seedFromText } from "../../../shared/kit/random.ts";
import { randomFrom } from "../seeded.ts";

const ZERO_KEY = "00".repeat(32);
/** RFC 8439, appendix A.1, test vectors 1 and 2: blocks 0 and 1 of the zero key. */
const ZERO_KEY_STREAM =
  "76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7" +
  "da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586" +
  "9f07e7be5551387a98ba977c732d080dcb0f29a048e3656912c6533e32ee7aed" +
  "29b721769ce64e43d57133b074d839d531ed1f28510afb45ace10a1f4b794d6f";

function streamOf(seed: string, length: number): string {
  const random = new Random(seed);
  const bytes = Buffer.alloc(length);
  for (let at = 0; at < length; at += 4) bytes.writeUInt32LE(random.below(2 ** 32), at);
  return bytes.toString("hex");
}

function chiSquared(kinds: number, draw: () => number): number {
  const expected = 1000;
  const draws = range(kinds * expected).map(draw);
  const counts = range(kinds).map((kind) => draws.filter((it) => it === kind).length);
  return sum(counts.map((count) => (count - expected) ** 2 / expected));
}

describe("Seeded randomness", () => {
  it("throws, rather than draws for ever, when there is nothing to draw from", () => {
    assert.throws(() => randomFrom("none").pick([]), RangeError);
    for (const bound of [NaN, 2 ** 32 + 1]) {
      assert.throws(() => randomFrom("none").below(bound), RangeError);
    }
  });

  it("is the ChaCha20 key stream that RFC 8439 publishes", () => {
    assert.equal(streamOf(ZERO_KEY, 128), ZERO_KEY_STREAM);
  });

  it("agrees with OpenSSL's ChaCha20 far into the stream of another key", () => {
    const seed = seedFromText("another key");
    const cipher = createCipheriv("chacha20", Buffer.from(seed, "hex"), Buffer.alloc(16));
    assert.equal(streamOf(seed, 5000), cipher.update(Buffer.alloc(5000)).toString("hex"));
  });

  it("skips the words that would favour low numbers", () => {
    // The published stream begins ade0b876, 903df1a0, e56a5d40, 28bd8653.
    const random = new Random(ZERO_KEY);
    assert.deepEqual(
      [random.below(0xa000_0000), random.below(0xa000_0000)],
      [0x903d_f1a0, 0x28bd_8653],
    );
  });

  // The limits are those of the chi-squared test at p = 0.001.
  it("throws all 36 pairs of dice equally often", () => {
    const random = randomFrom("dice");
    assert.ok(chiSquared(36, () => 6 * random.below(6) + random.below(6)) < 66.62);
  });

  it("is even for a bound at which a plain remainder would give one third twice the share", () => {
    const random = randomFrom("thirds");
    assert.ok(chiSquared(3, () => Math.floor(random.below(3 * 2 ** 30) / 2 ** 30)) < 13.82);
  });

  it("picks every item equally often", () => {
    const random = randomFrom("picks");
    assert.ok(chiSquared(5, () => random.pick([0, 1, 2, 3, 4])) < 18.47);
  });

  it("shuffles four items into each of their 24 orders equally often", () => {
    const random = randomFrom("shuffles");
    const orders: string[] = [];
    const draw = () => {
      const order = random.shuffle([0, 1, 2, 3]).join("");
      if (!orders.includes(order)) orders.push(order);
      return orders.indexOf(order);
    };
    assert.ok(chiSquared(24, draw) < 49.73);
    assert.equal(orders.length, 24);
  });

  it("makes a seed from text by SHA-256", () => {
    const published = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    assert.equal(seedFromText("abc"), published);
  });

  it("makes a fresh 32-byte seed each time", () => {
    assert.match(makeSeed(), /^[0-9a-f]{64}$/);
    assert.notEqual(makeSeed(), makeSeed());
  });
});
