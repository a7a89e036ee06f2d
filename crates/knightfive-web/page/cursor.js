// A board's keyboard cursor: the arrows move it, and so does typing a name such as h8.

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** With Shift, the arrows go so many times as far. */
const STRIDE = 10;
/** Longer than the name of any point. */
const MAX_NAME_LENGTH = 16;

/** @typedef {{ rows: number, cols: number }} Size */

/**
 * Whether columns are letters, with rows from the bottom. Otherwise both count from the top left.
 * @param {Size} size
 */
export function isLettered(size) {
  return size.cols <= LETTERS.length;
}

/**
 * @param {Size} size
 * @param {number} row
 */
export function rowLabel(size, row) {
  return String(isLettered(size) ? size.rows - row : row + 1);
}

/**
 * @param {Size} size
 * @param {number} col
 */
export function colLabel(size, col) {
  return isLettered(size) ? LETTERS.charAt(col) : String(col + 1);
}

/**
 * @param {Size} size
 * @param {number} at
 */
export function nameOf(size, at) {
  const [row, col] = [rowLabel(size, Math.floor(at / size.cols)), colLabel(size, at % size.cols)];
  return isLettered(size) ? col + row : `${row},${col}`;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * The index of the point that `name` denotes, or null. A name is `h8`, or `row,column` from the top left.
 * @param {Size} size
 * @param {string} name
 */
function parseName(size, name) {
  const [, letter, rank] = /^([a-z]) *(\d+)$/.exec(name) ?? [];
  const [, rowNumber, colNumber] = /^(\d+) *[, ] *(\d+)$/.exec(name) ?? [];
  const [row, col] =
    letter && isLettered(size)
      ? [size.rows - Number(rank), LETTERS.indexOf(letter)]
      : [Number(rowNumber) - 1, Number(colNumber) - 1];
  return row >= 0 && row < size.rows && col >= 0 && col < size.cols ? row * size.cols + col : null;
}

/**
 * The index of the column that `character` denotes, or null.
 * @param {Size} size
 * @param {string} character
 */
function parseColumn(size, character) {
  const col = character.length === 1 && isLettered(size) ? LETTERS.indexOf(character) : -1;
  return col >= 0 && col < size.cols ? col : null;
}

export class Cursor {
  #index = 0;
  /** The index before the current name was typed. The cursor returns to it while that name is invalid. */
  #originIndex = 0;
  #text = "";
  /** Whether the text is one character that is no column: a shortcut, unless a digit follows. */
  #isShortcut = false;

  get at() {
    return this.#index;
  }

  /** The name that is being typed, or the empty string. */
  get typedName() {
    return this.#isShortcut ? "" : this.#text;
  }

  /**
   * Whether the typed name, if there is one, denotes the point under the cursor.
   * @param {Size} size
   */
  isOnTypedName(size) {
    return !this.typedName || parseName(size, this.typedName) !== null;
  }

  /**
   * Moves to `index`, and discards the typed name.
   * @param {number} index
   */
  moveTo(index) {
    [this.#index, this.#originIndex, this.#text, this.#isShortcut] = [index, index, "", false];
  }

  /**
   * Follows a key, and returns whether the cursor has consumed it.
   * @param {KeyboardEvent} event
   * @param {Size} size
   */
  follow(event, size) {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const stride = event.shiftKey ? STRIDE : 1;
      const row = clamp(Math.floor(this.#index / size.cols) + stride * arrow[0], 0, size.rows - 1);
      this.moveTo(row * size.cols + clamp((this.#index % size.cols) + stride * arrow[1], 0, size.cols - 1));
    } else if (event.key === "Escape" && this.typedName) {
      this.moveTo(this.#originIndex);
    } else if (event.key === "Backspace" && this.typedName) {
      this.#setText(this.#text.slice(0, -1), size);
    } else {
      return event.key.length === 1 && this.#appendCharacter(event.key.normalize("NFKC").toLowerCase(), size);
    }
    return true;
  }

  /**
   * Returns whether `character` is part of a name, rather than a shortcut or the Space that plays.
   * @param {string} character
   * @param {Size} size
   */
  #appendCharacter(character, size) {
    const [isDigit, isColumn] = [/^\d$/.test(character), parseColumn(size, character) !== null];
    const canSubmit = this.isOnTypedName(size);
    if (character === " " && canSubmit) return false;
    // A column after a row begins the next name, even if that row was off the board.
    if (!isDigit && (canSubmit || (isColumn && /^[a-z]\d+$/.test(this.#text)))) this.moveTo(this.#index);
    this.#isShortcut = this.#text === "" && !isDigit && !isColumn;
    this.#setText((this.#text + character).slice(0, MAX_NAME_LENGTH), size);
    return !this.#isShortcut;
  }

  /**
   * @param {string} text
   * @param {Size} size
   */
  #setText(text, size) {
    const [col, rowStart] = [parseColumn(size, text), this.#originIndex - (this.#originIndex % size.cols)];
    this.#text = text;
    this.#index = parseName(size, text) ?? (col === null ? this.#originIndex : rowStart + col);
  }
}
