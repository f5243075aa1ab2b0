// Lets the measures of two sites take turns, so that a busy moment on the machine slows them both.

/** Whoever has the turn runs, and the others wait in line. */
export class Turns {
  /** @type {(() => void)[]} Each starts a job that is waiting. */
  #waiting = [];
  #isTaken = false;

  /**
   * Runs a job once it has the turn.
   * @template Result
   * @param {() => Promise<Result>} job
   */
  async run(job) {
    await this.#take();
    try {
      return await job();
    } finally {
      this.#give();
    }
  }

  /** For the running job: lets the next in line run, and resolves when the turn has come back. */
  pass() {
    this.#give();
    return this.#take();
  }

  async #take() {
    if (this.#isTaken) await new Promise((start) => this.#waiting.push(() => start(undefined)));
    this.#isTaken = true;
  }

  #give() {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#isTaken = false;
  }
}
