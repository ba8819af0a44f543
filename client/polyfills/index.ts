/** Built as a file of its own, which runs before the app in a browser that needs it. */
import "virtual:core-js";
import "form-request-submit-polyfill";
import "unicode-segmenter/intl-polyfill";
import { fillDialog } from "./dialog.ts";
import { fillListenerSignal, fillSignalTimeout } from "./signals.ts";

fillDialog();
fillListenerSignal();
fillSignalTimeout();

globalThis.reportError ??= (error: unknown) => {
  setTimeout(() => {
    throw error;
  });
};
