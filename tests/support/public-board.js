import { sha256 } from "./fixtures.js";

/** Runs before a page's scripts, and keeps in `window.heard` the last event of each type. */
export function listen() {
  window.heard = {};
  for (const type of ["change", "step", "complete", "error"]) {
    addEventListener(`tromino-${type}`, (event) => {
      window.heard[event.type] = event.detail;
    });
  }
  addEventListener("message", ({ data }) => {
    if (data?.subject === "tromino-complete") window.posted = data;
  });
}

/** Sentences may be reworded, so only their language is kept; a long text becomes its hash. */
function essence(key, value) {
  if (typeof value !== "string") return value;
  if (key === "message" && value) return /\p{Script=Han}/u.test(value) ? "zh" : "en";
  return value.length > 300 ? `sha256:${sha256(value)}` : value;
}

/** One `<tromino-board>`, reached only as the manual allows: never through its shadow root. */
export class PublicBoard {
  #results = [];

  static async open(page, isFramed) {
    const element = (isFramed ? page.frameLocator("iframe") : page)
      .locator("tromino-board")
      .first();
    await element.evaluate(async (board) => {
      await customElements.whenDefined("tromino-board");
      await board.ready;
    });
    return new PublicBoard(page, element);
  }

  constructor(page, element) {
    this.page = page;
    this.element = element;
  }

  /** Takes a step such as `["set", "k", 2]`, and keeps what it returns. */
  async take([verb, ...values]) {
    this.#results.push((await this[verb](...values)) ?? null);
  }

  set(key, value) {
    return this.element.evaluate(
      (board, [key, value]) => {
        try {
          board[key] = value;
        } catch (error) {
          return error.name;
        }
      },
      [key, value],
    );
  }

  call(method, ...values) {
    return this.element.evaluate(
      (board, [method, values]) => {
        try {
          return board[method](...values);
        } catch (error) {
          return error.name;
        }
      },
      [method, values],
    );
  }

  /** Sets attributes together; `null` removes one. */
  attributes(attributes) {
    return this.element.evaluate((board, attributes) => {
      for (const [key, value] of Object.entries(attributes)) {
        if (value === null) board.removeAttribute(key);
        else board.setAttribute(key, value);
      }
    }, attributes);
  }

  /** Changes the URL's fragment, as a link within the page does. */
  follow(fragment) {
    return this.element.evaluate(async (_, fragment) => {
      location.hash = fragment;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }, fragment);
  }

  /** Waits until an event of this type has been heard. */
  hear(type) {
    return this.element.evaluate(async (_, type) => {
      while (!window.heard[type]) await new Promise(requestAnimationFrame);
    }, type);
  }

  /** Presses on the first cell and lets go on the last: a click, or the stroke that lays a tile. */
  async stroke(...cells) {
    for (const [index, cell] of cells.entries()) {
      await this.page.mouse.move(...(await this.#middle(cell)));
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  async #middle(cell) {
    const [across, down] = await this.element.evaluate(async (board, cell) => {
      // A change of layout is measured in one frame, and drawn in the next.
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const [whole, part] = [board.getBoundingClientRect(), board.cellRect(...cell)];
      return [part.x + part.width / 2 - whole.x, part.y + part.height / 2 - whole.y];
    }, cell);
    const box = await this.element.boundingBox();
    return [box.x + across, box.y + down];
  }

  /** All that a page can learn from the board, with these of its properties. */
  async observe(keys) {
    const seen = await this.element.evaluate(
      (board, keys) => ({
        state: Object.fromEntries(keys.map((key) => [key, board[key]])),
        events: window.heard,
        url: Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
      }),
      keys,
    );
    const text = await this.call("text");
    const posted = await this.page.evaluate(() => window.posted);
    return JSON.parse(JSON.stringify({ ...seen, text, posted, results: this.#results }, essence));
  }
}
