import assert from "node:assert/strict";
import type { Ending } from "./command.ts";

/** A wrong call prints one line that names the cause, on standard error, and exits 2. */
export function assertWrongCall({ exitCode, stdout, stderr }: Ending, cause: RegExp): void {
  assert.match(stderr, /^.+\n$/);
  assert.match(stderr, cause);
  assert.deepEqual({ exitCode, stdout }, { exitCode: 2, stdout: "" });
}
