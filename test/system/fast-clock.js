// Loaded into the server's process before its own code. At the true pace, a live game would spend
// each short life of the server in the countdown that follows a restart.
const pace = Number(process.env.CLOCK_PACE);
const now = performance.now.bind(performance);
const later = setTimeout;

performance.now = () => now() * pace;
Object.assign(globalThis, {
  /** @type {(run: () => void, ms?: number, ...values: []) => unknown} */
  setTimeout: (run, ms = 0, ...values) => later(run, ms / pace, ...values),
});
