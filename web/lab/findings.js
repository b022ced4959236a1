// Shows a diagnosis: the verdict, the suspects, the student's tiling and the replay.

import { label } from "lab-logic";
import { button, finder, withCode } from "./dom.js";

export class Findings {
  /** @type {import("lab-logic").Diagnosis | undefined} */
  #diagnosis;
  /** @type {string[]} The source that it is about. */
  #lines = [];
  /** The replay's step, or `null` while the output shows. @type {number | null} */
  #step = null;
  #look = { lang: "en", isDark: false };
  /** Whether the editor's lines are still those of the diagnosis. */
  #isCurrent = true;

  /**
   * @param {ShadowRoot} shadow
   * @param {import("./editor.js").Editor} editor
   */
  constructor(shadow, editor) {
    const find = finder(shadow);
    this.find = find;
    this.editor = editor;
    // Out of reach of the icons' styles.
    this.picture = find("picture").attachShadow({ mode: "open" });
    /** @type {Record<string, (step: number) => number | null>} */
    const moves = {
      first: () => 0,
      back: (step) => step - 1,
      next: (step) => step + 1,
      last: () => Infinity,
      "first-wrong": () => this.#verdict?.firstWrong ?? 0,
      "show-replay": (step) => step,
      "show-tiling": () => null,
    };
    for (const [id, move] of Object.entries(moves)) {
      find(id).onclick = () => this.#go(move(this.#step ?? 0));
    }
    find("step").oninput = () => this.#go(find("step").valueAsNumber);
  }

  get #verdict() {
    return this.#diagnosis?.verdict(this.#look.lang);
  }

  /**
   * @param {import("lab-logic").Diagnosis | undefined} diagnosis
   * @param {string} source
   */
  show(diagnosis, source) {
    this.#diagnosis?.free();
    [this.#diagnosis, this.#lines, this.#step] = [diagnosis, source.split("\n"), null];
    this.isCurrent = source === this.editor.source;
    this.editor.mark([]);
    this.draw(this.#look);
    const [first] = this.#verdict?.suspects ?? [];
    if (first && this.#isCurrent) this.editor.reveal(first.line);
  }

  /** @param {boolean} isCurrent */
  set isCurrent(isCurrent) {
    this.#isCurrent = isCurrent;
    this.find("findings").toggleAttribute("data-stale", !isCurrent);
    if (!isCurrent) this.editor.follow(null);
  }

  /** @param {{lang: string, isDark: boolean}} look */
  draw(look) {
    this.#look = look;
    const { find } = this;
    const verdict = this.#verdict;
    find("findings").hidden = !verdict;
    if (!verdict) return this.editor.follow(null);
    find("report").dataset.tone = verdict.tone;
    find("verdict").textContent = verdict.title;
    find("heading").replaceChildren(withCode("span", verdict.heading));
    find("input").textContent = verdict.input?.trimEnd() ?? "";
    find("input").hidden = !verdict.input;
    find("paragraphs").replaceChildren(...verdict.paragraphs.map((text) => withCode("p", text)));
    find("stderr").textContent = verdict.stderr;
    find("errors").hidden = !verdict.stderr;
    const items = verdict.suspects.map(({ line, message }) => {
      const item = document.createElement("li");
      const name = label("line", [`${line}`], look.lang);
      item.append(
        button(name, () => this.editor.goTo(line)),
        withCode("p", message),
      );
      return item;
    });
    find("suspects").replaceChildren(...items);
    find("suspects").hidden = items.length === 0;
    // A compiler's errors are all sure.
    const explained = verdict.tone === "unreadable" && !verdict.steps ? items.length : 1;
    if (this.#isCurrent) this.editor.mark(verdict.suspects, explained);
    this.#go(this.#step);
  }

  /** @param {number | null} wanted */
  #go(wanted) {
    const [{ find }, { lang, isDark }, verdict] = [this, this.#look, this.#verdict];
    if (!verdict) return;
    const em = Number.parseFloat(getComputedStyle(find("findings")).fontSize);
    const pixels = Math.min(
      find("findings").clientWidth,
      21 * em,
      Math.max(0.4 * innerHeight, 200),
    );
    const tiling = this.#diagnosis?.tiling(lang, isDark, pixels);
    const isReplay = verdict.steps > 0 && (wanted !== null || !tiling);
    const step = Math.max(0, Math.min(wanted ?? verdict.steps, verdict.steps));
    const frame = isReplay ? this.#diagnosis?.frame(step, lang, isDark, pixels) : null;
    this.#step = isReplay ? step : null;
    // The SVG is our own, and any text in it is escaped.
    this.picture.innerHTML = frame?.svg ?? tiling ?? "";
    find("views").hidden = !tiling || verdict.steps === 0;
    find("show-tiling").ariaPressed = `${!isReplay}`;
    find("show-replay").ariaPressed = `${isReplay}`;
    find("first-wrong").hidden = verdict.firstWrong === null;
    find("replay").hidden = !frame;
    if (this.#isCurrent) this.editor.follow(wanted === null ? null : (frame?.line ?? null));
    if (frame) this.#drawFrame(frame, step, verdict);
  }

  /**
   * @param {import("lab-logic").Frame} frame
   * @param {number} step
   * @param {import("lab-logic").Verdict} verdict
   */
  #drawFrame({ line, sentence, stack }, step, { steps, replayed }) {
    const { find } = this;
    Object.assign(find("step"), { max: steps, value: step });
    find("code").textContent = line ? `${line}  ${this.#lines[line - 1]?.trim() ?? ""}` : " ";
    find("sentence").replaceChildren(withCode("span", sentence));
    const input = replayed?.trim().replace(/\s+/g, " ");
    find("replayed").textContent = input ? label("replayed", [input], this.#look.lang) : "";
    const calls = stack.map(([text, begun, isWrong]) => {
      const call = button(text, () => {
        this.#go(begun);
        find("next").focus({ preventScroll: true });
      });
      call.toggleAttribute("data-wrong", isWrong);
      return call;
    });
    find("stack").replaceChildren(...calls);
  }
}
