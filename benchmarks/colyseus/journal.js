// Stores the moves of all rooms in Redis, in one call every 10 ms.

const GATHER_MS = 10;
// One script call costs Node less than a pipeline with a command for each move.
const APPEND = "for i = 1, #KEYS do redis.call('RPUSH', KEYS[i], ARGV[i]) end";

export class Journal {
  #batch = null;

  constructor(Redis, socketPath) {
    this.redis = new Redis({ path: socketPath, scripts: { appendAll: { lua: APPEND } } });
  }

  append(log, line, onStored) {
    if (!this.#batch) {
      this.#batch = { logs: [], lines: [], waiting: [] };
      setTimeout(() => this.#store(), GATHER_MS);
    }
    this.#batch.logs.push(log);
    this.#batch.lines.push(line);
    this.#batch.waiting.push(onStored);
  }

  async #store() {
    const { logs, lines, waiting } = this.#batch;
    this.#batch = null;
    await this.redis.appendAll(logs.length, logs, lines);
    for (const onStored of waiting) onStored();
  }
}
