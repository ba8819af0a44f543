/**
 * The built-ins that the pages use and the floor lacks, by their paths from the global object.
 * A browser that lacks any of them gets the polyfills.
 */
export const FROM_CORE_JS = [
  "Array.prototype.at",
  "Array.prototype.findLast",
  "Array.prototype.findLastIndex",
  "Array.prototype.toReversed",
  "Array.prototype.toSorted",
  "Array.prototype.toSpliced",
  "Array.prototype.with",
  "Object.hasOwn",
];

export const FROM_ELSEWHERE = [
  "AbortSignal.timeout",
  "HTMLDialogElement.prototype.showModal",
  "HTMLFormElement.prototype.requestSubmit",
  "Intl.Segmenter",
  "reportError",
];
