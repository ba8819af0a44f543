import type { Random } from "../kit/random.ts";
import { refuse, type Refused } from "../refusal.ts";

/** No vowels or Y, and no L, Q or V, which pass for I, O and U across a room. */
const LETTERS = Array.from("BCDFGHJKMNPRSTWXZ");
const CODE_LENGTH = 5;
/** Rude even without their vowels. */
const RUDE = /BTCH|CCK|CNT|DCK|FCK|FGT|KKK|NGG|NGR|NZS|PRN|SHT|TWT|WNK|WTF|XXX/;

export function makeCode(random: Random): string {
  const code = Array.from({ length: CODE_LENGTH }, () => random.pick(LETTERS)).join("");
  return RUDE.test(code) ? makeCode(random) : code;
}

/** Reads a code in any case, with spaces or dashes, or out of a pasted invitation link. */
export function parseCode(typed: string): string | Refused {
  const plain = typed.normalize("NFKC");
  // The last `/p/`, because the server's own sub-path may hold one.
  const written = /^.*\/p\/([a-z]+)/is.exec(plain)?.[1] ?? plain;
  const code = written.replace(/[\s\p{P}\p{Default_Ignorable_Code_Point}]/gu, "").toUpperCase();
  return code.length === CODE_LENGTH && /^[A-Z]+$/.test(code)
    ? code
    : refuse({ code: "code-unreadable", field: "code" });
}
