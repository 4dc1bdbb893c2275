// One-suit Spider with undo, on the same numbered deals as Spider Race. A card is its rank, from 0.

const TEXTS = [..."A23456789TJQK"].map((rank) => `${rank}S`);
const COLUMNS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const RUN = 13;
const MOVE = /^(10|[1-9])>(10|[1-9])(?:x([1-9]\d?))?$/;

/** Fisher-Yates over Mulberry32. */
export function shuffle(seed) {
  const cards = Array.from({ length: 8 * RUN }, (_, index) => index % RUN);
  let state = seed;
  for (let last = cards.length - 1; last > 0; last -= 1) {
    state = (state + 0x6d2b79f5) | 0;
    let word = Math.imul(state ^ (state >>> 15), state | 1);
    word ^= word + Math.imul(word ^ (word >>> 7), word | 61);
    const other = Math.floor((((word ^ (word >>> 14)) >>> 0) * (last + 1)) / 2 ** 32);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}

export class Game {
  deals = 5;
  moves = 0;
  runs = 0;
  /** Two integers a step: the move (0 for a deal), and bits for the columns turned and cleared. */
  #history = [];

  constructor(cards) {
    let dealt = 0;
    this.cards = cards;
    this.columns = COLUMNS.map((column) => {
      const start = dealt;
      dealt += column < 4 ? 6 : 5;
      return cards.slice(start, dealt);
    });
    this.faceDown = this.columns.map((column) => column.length - 1);
  }

  get score() {
    return 500 - this.moves + 100 * this.runs;
  }

  /** What a player may see of some columns, and of the rest of the table. */
  view(columns = COLUMNS) {
    return {
      columns: columns.map((index) => {
        const down = this.faceDown[index];
        return [index, down, this.columns[index].slice(down).map((card) => TEXTS[card])];
      }),
      deals: this.deals,
      cleared: "S".repeat(this.runs),
      moves: this.moves,
    };
  }

  /** Returns the columns that changed, or null if the action is not legal. */
  play(action) {
    if (this.runs === 8) return null;
    if (action === "undo") return this.#undo();
    if (action === "deal") return this.#deal();
    const move = MOVE.exec(action);
    return move && this.#move(move[1] - 1, move[2] - 1, Number(move[3] ?? 1));
  }

  #move(source, target, cards) {
    const onto = this.columns[target];
    if (source === target || cards > this.#runLength(source)) return null;
    if (onto.length && onto.at(-1) !== this.columns[source].at(-cards) + 1) return null;
    onto.push(...this.columns[source].splice(-cards));
    this.moves += 1;
    return this.#settle([source, target], (cards << 8) | (target << 4) | source);
  }

  #deal() {
    const gap = this.columns.some((column) => !column.length);
    const onTable = this.cards.length - COLUMNS.length * this.deals - RUN * this.runs;
    if (!this.deals || (gap && onTable >= COLUMNS.length)) return null;
    const start = this.cards.length - COLUMNS.length * this.deals;
    for (const column of COLUMNS) this.columns[column].push(this.cards[start + column]);
    this.deals -= 1;
    return this.#settle(COLUMNS, 0);
  }

  #runLength(index) {
    const column = this.columns[index];
    let start = column.length - 1;
    while (start > this.faceDown[index] && column[start - 1] === column[start] + 1) start -= 1;
    return column.length - Math.max(start, 0);
  }

  #settle(changed, move) {
    let effects = 0;
    for (const index of changed) {
      const column = this.columns[index];
      if (this.#runLength(index) === RUN) {
        column.length -= RUN;
        this.runs += 1;
        effects |= 1024 << index;
      }
      if (column.length && column.length === this.faceDown[index]) {
        this.faceDown[index] -= 1;
        effects |= 1 << index;
      }
    }
    this.#history.push(move, effects);
    return changed;
  }

  #undo() {
    if (!this.#history.length) return null;
    const effects = this.#history.pop();
    const move = this.#history.pop();
    const [source, target, cards] = [move & 15, (move >> 4) & 15, move >> 8];
    const changed = move ? [source, target] : COLUMNS;
    for (const index of changed) {
      if (effects & (1 << index)) this.faceDown[index] += 1;
      if (effects & (1024 << index)) {
        for (let card = RUN - 1; card >= 0; card -= 1) this.columns[index].push(card);
        this.runs -= 1;
      }
    }
    if (move) {
      this.columns[source].push(...this.columns[target].splice(-cards));
    } else {
      for (const column of this.columns) column.pop();
      this.deals += 1;
    }
    this.moves += 1;
    return changed;
  }
}
