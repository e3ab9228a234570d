/**
 * Ends early, and without an error, when the signal is aborted.
 * @param {number} milliseconds May be infinite.
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      signal.removeEventListener("abort", wake);
      resolve();
    };
    signal.addEventListener("abort", wake);
    if (signal.aborted) wake();
    // A timer that is set further ahead than this goes off at once.
    else if (milliseconds < 2 ** 31) setTimeout(wake, milliseconds);
  });
}

/**
 * A signal that is aborted with the first of these. Safari has `AbortSignal.any` only from 17.4.
 * @param {AbortSignal[]} signals
 */
export function anySignal(...signals) {
  const joined = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) joined.abort(signal.reason);
    signal.addEventListener("abort", () => joined.abort(signal.reason), { signal: joined.signal });
  }
  return joined.signal;
}

/** One piece of work at a time: beginning another gives up the one before. */
export class Job {
  #controller = new AbortController();

  get signal() {
    return this.#controller.signal;
  }

  stop() {
    this.#controller.abort();
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  async run(work) {
    this.stop();
    this.#controller = new AbortController();
    const { signal } = this;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
