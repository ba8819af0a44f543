export const MB = 1_000_000;

/** As it arrives, after any decompression. The largest real record, indented, is about half. */
export const MOST_BYTES = 64 * MB;

/** With the command that waits for it, and what it takes between two looks, this is under 300 MB. */
export const MOST_RESIDENT_BYTES = 190 * MB;

/** Of computing and of waiting for input. Starting and stopping fit in the fifth. */
export const DEFAULT_SECONDS = 4;
