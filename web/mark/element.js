// <tromino-mark>: runs each program that crates/marking asks for, and keeps the rows.

import { Mark } from "mark-logic";
import { calmly, examine, NotLoaded, startPythonAfresh } from "../lab/examine.js";
import { hear, start } from "../site/page.js";
import { classListAmong, notAmong, readAll } from "./dropped.js";
import * as keeping from "./keeping.js";

/** @typedef {import("./dropped.js").Dropped} Dropped */

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const link = () => new URLSearchParams(location.hash.slice(1));

/** The link's judge and variant. They leave it, or a reload would undo a later choice. */
function takeJudge() {
  const [format, pairs] = [link().get("format"), [...link()]];
  const overrides = pairs.filter(([key]) => Mark.isOverride(key));
  const rest = pairs.filter(([key]) => key !== "format" && !Mark.isOverride(key));
  history.replaceState(null, "", `#${new URLSearchParams(rest)}`);
  const variant = overrides.map((pair) => pair.join("=")).join("&");
  return format || variant ? { format: format ?? "", variant } : {};
}

class MarkElement extends HTMLElement {
  #shadow = this.attachShadow({ mode: "open" });
  #mark = new Mark(this);
  /** @type {import("mark-logic").Choices} */
  #choices = { format: "", variant: "", size: "", list: "", former: "" };
  /** What has been chosen while no class was open.
   * @type {Partial<import("mark-logic").Choices>} */
  #justChosen = {};
  /** The open class's. */
  #id = "";
  /** @type {Dropped[]} */
  #files = [];
  /** @type {AbortController | undefined} */
  #running;
  /** @type {number | undefined} */
  #shown;
  /** @type {string[][]} */
  #earlier = [];
  #isUnsaved = false;
  /** A drop waits for the class in the link and for earlier drops, or one would displace another.
   * @type {Promise<void>} */
  #queue;

  /** @type {Record<string, (value: string) => unknown>} */
  #actions = {
    "other-language": () => this.#mark.switchLook("other-language"),
    theme: () => this.#mark.switchLook("theme"),
    format: (format) => this.#choose({ format }),
    "no-variant": () => this.#choose({ variant: "" }),
    size: (size) => this.#choose({ size }),
    list: (list) => this.#choose({ list }),
    former: () => this.#choose({ list: this.#choices.former, former: this.#choices.list }),
    pick: () => this.#find("file").click(),
    add: () => this.#find("more-files").click(),
    reopen: (id) => {
      // What was chosen is for another class. A list may have been typed, so it stays on offer.
      const { list } = this.#justChosen;
      this.#justChosen = list ? { former: list } : {};
      return this.#reopen(id);
    },
    "run-or-stop": () => (this.#running ? this.#stop() : this.#run()),
    csv: () => download(this.#fileName("marks.csv"), this.#mark.csv()),
    feedback: () => download(this.#fileName("feedback.zip"), this.#mark.feedback()),
    another: () => this.#close(),
    show: (index) => this.#showRow(Number(index)),
    hide: () => this.#showRow(undefined),
    ask: () => this.#askWhatToRemove(),
    keep: () => this.#find("forgetting").close(),
    forget: () => {
      const { value } = this.#find("unwanted");
      this.#find("forgetting").close();
      return value ? this.#takeOut(Number(value)) : this.#forget();
    },
  };

  constructor() {
    super();
    hear(this.#shadow, (name, value) => {
      this.#actions[name](value);
      this.#show();
    });
    for (const input of [this.#find("file"), this.#find("more-files")]) {
      input.onchange = () => {
        this.#drop([...(input.files ?? [])], input.id === "more-files");
        input.value = "";
      };
    }
    this.ondragover = (/** @type {DragEvent} */ event) => event.preventDefault();
    this.ondrop = (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      this.#drop([...(event.dataTransfer?.files ?? [])], false);
    };
    addEventListener("focus", () => this.#catchUp());
    addEventListener("hashchange", () => location.reload());
    this.#show();
    this.#queue = this.#resume();
  }

  async #resume() {
    const [id, asked] = [link().get("class") ?? "", takeJudge()];
    const draft = id ? {} : await this.#stored(keeping.keptDraft);
    Object.assign(this.#choices, await this.#stored(keeping.keptTerms));
    await this.#choose({ ...draft, ...asked, ...this.#justChosen });
    await this.#reopen(id);
  }

  /** Another tab may have changed the open class's files. */
  async #catchUp() {
    const id = this.#id;
    const latest = id && (await this.#stored(() => keeping.latest(id)));
    if (latest && latest !== id && id === this.#id) await this.#reopen(latest);
  }

  /** @param {string} id */
  #find(id) {
    return /** @type {HTMLInputElement & HTMLDialogElement} */ (this.#shadow.getElementById(id));
  }

  /** @param {string} ending */
  #fileName(ending) {
    return `${this.#files[0].name.replace(/\.\w+$/, "")}-${ending}`;
  }

  #show() {
    this.#mark.show(Boolean(this.#running), this.#shown, this.#earlier, this.#isUnsaved);
  }

  /** @param {number | undefined} index */
  #showRow(index) {
    this.#shown = index;
  }

  /**
   * Marking goes on where the browser keeps nothing, and the page says so.
   * @template T
   * @param {() => T | Promise<T>} use
   */
  async #stored(use) {
    try {
      return await use();
    } catch {
      this.#isUnsaved = true;
    }
  }

  /**
   * @param {File[]} chosen
   * @param {boolean} areLate Whether they are known to belong to the open class.
   */
  #drop(chosen, areLate) {
    this.#queue = this.#queue.then(() => this.#take(chosen, areLate)).catch(reportError);
  }

  /**
   * @param {File[]} chosen
   * @param {boolean} areLate
   * @returns {Promise<void>}
   */
  async #take(chosen, areLate) {
    await this.#catchUp();
    const earlier = areLate ? this.#files : [];
    const sizes = [...chosen.map((file) => file.size), ...earlier.map((it) => it.bytes.length)];
    const size = sizes.reduce((sum, each) => sum + each, 0);
    const names = chosen.map((file) => file.name);
    if (chosen.length > 0 && this.#mark.takes(names, size)) {
      const files = await readAll(chosen);
      const list = classListAmong(files);
      const work = notAmong(earlier, files).filter((file) => file !== list);
      if (work.length > 0 && this.#id && !areLate) {
        const answer = await this.#askWhose(work);
        if (answer === "join") return this.#take(chosen, true);
        if (answer !== "another") return;
      }
      if (work.length === 1 && earlier.length === 0) work[0].cameAlone = true;
      if (work.length > 0) await this.#openDropped([...earlier, ...work], areLate);
      if (list) await this.#replaceList(Mark.decode(list.bytes));
    }
    this.#showProblem();
  }

  /** A refusal may be above the rows that are in view. */
  #showProblem() {
    this.#show();
    this.#find("problem").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Dropped[]} files
   * @returns {Promise<string>} The value of the button that was pressed, or nothing.
   */
  #askWhose(files) {
    this.#find("dropped").textContent = files.map(({ name }) => name).join(", ");
    const dialog = this.#find("joining");
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((answer) => {
      dialog.onclose = () => answer(dialog.returnValue);
    });
  }

  #askWhatToRemove() {
    const options = this.#files.map(({ name }, index, files) => {
      const count = files.slice(0, index + 1).filter((file) => file.name === name).length;
      return new Option(count > 1 ? `${name} (${count})` : name, String(index));
    });
    // The last one is the likeliest to be a slip.
    const singly = options.length > 1 ? options.reverse() : [];
    this.#find("unwanted").replaceChildren(this.#find("all-files"), ...singly);
    this.#find("unwanted").value = singly[0]?.value ?? "";
    this.#find("forgetting").showModal();
  }

  /** @param {number} index */
  async #takeOut(index) {
    const rest = this.#files.filter((_, at) => at !== index);
    if (rest.length === 1) rest[0] = { ...rest[0], cameAlone: true };
    await this.#openDropped(rest, true);
    this.#showProblem();
  }

  /** @param {string} list */
  async #replaceList(list) {
    this.#find("listing").open = true;
    const { list: present, former } = this.#choices;
    // A second wrong file must not push the class's own list out.
    const kept = former && this.#mark.hasForeignList() ? former : present;
    if (list !== present) await this.#choose({ list, former: kept });
  }

  /**
   * A class that is opened again keeps its judge, size and list, but for any just chosen for it.
   * A new one takes the last one's judge and size, and never its list.
   * @param {import("mark-logic").Choices | undefined} kept
   */
  #takeChoices(kept) {
    this.#choices = { ...this.#choices, list: "", former: "", ...kept, ...this.#justChosen };
    if (kept?.list && kept.list !== this.#choices.list) {
      this.#choices.former = kept.list;
      this.#find("listing").open = true;
    }
  }

  /**
   * @param {Dropped[]} files
   * @param {boolean} isSameClass Whether they are the open class's, with more or fewer.
   */
  async #openDropped(files, isSameClass) {
    const id = keeping.idOf(files);
    const [, kept] = (await this.#stored(() => keeping.keptClass(id))) ?? [];
    const outgrown = isSameClass ? this.#id : "";
    const name = this.#open(id, files, isSameClass ? this.#choices : kept);
    if (!name) return;
    const [choices, carried] = [this.#choices, this.#mark.settled()];
    await this.#stored(async () => {
      await keeping.keepClass(id, name, files);
      for (const row of carried) await keeping.keepRow(id, choices, ...row);
      await keeping.keepChoices(id, choices);
      // Else its gradebook could be taken for the whole class's.
      if (outgrown && outgrown !== id) await keeping.replace(outgrown, id);
    });
    await this.#choose({});
  }

  /** @param {string} known */
  async #reopen(known) {
    const id = (await this.#stored(() => keeping.latest(known))) ?? known;
    const [files, kept] = (await this.#stored(() => keeping.keptClass(id))) ?? [];
    await (files && this.#open(id, files, kept) ? this.#choose({}) : this.#close());
  }

  /**
   * It gives the class's name, unless the files are refused.
   * @param {string} id
   * @param {Dropped[]} files
   * @param {import("mark-logic").Choices | undefined} kept
   */
  #open(id, files, kept) {
    const name = this.#mark.open(
      files.map((file) => file.name),
      files.map((file) => file.bytes),
      Boolean(files[0].cameAlone),
    );
    if (!name) return undefined;
    this.#stop();
    this.#setId(id);
    this.#files = files;
    this.#takeChoices(kept);
    this.#mark.choose(this.#choices);
    return name;
  }

  /** @param {string} id */
  #setId(id) {
    const keys = link();
    this.#id = id;
    if (id) keys.set("class", id);
    else keys.delete("class");
    history.replaceState(null, "", `#${keys}`);
  }

  async #close() {
    this.#stop();
    this.#mark.close();
    this.#setId("");
    this.#files = [];
    this.#takeChoices(undefined);
    this.#mark.choose(this.#choices);
    this.#earlier = (await this.#stored(keeping.keptClasses)) ?? [];
    this.#show();
  }

  async #forget() {
    const id = this.#id;
    this.#stop();
    await this.#stored(() => keeping.forget(id));
    await this.#close();
  }

  /** @param {Partial<import("mark-logic").Choices>} change */
  async #choose(change) {
    const [id, choices] = [this.#id, { ...this.#choices, ...change }];
    const startsAfresh = !("list" in change);
    if (startsAfresh) this.#stop();
    this.#choices = choices;
    this.#mark.choose(choices);
    this.#justChosen = id ? {} : { ...this.#justChosen, ...change };
    this.#show();
    await this.#stored(() => keeping.keepDraft(this.#justChosen));
    await this.#stored(() => keeping.keepTerms(choices));
    if (!id) return;
    await this.#stored(() => keeping.keepChoices(id, choices));
    if (!startsAfresh) return;
    const rows = await this.#stored(() => keeping.keptRows(id, choices));
    if (keeping.rowsOf(id, choices) !== keeping.rowsOf(this.#id, this.#choices)) return;
    for (const row of rows ?? []) this.#mark.restore(...row);
    this.#run();
  }

  #stop() {
    this.#running?.abort();
    this.#running = undefined;
  }

  async #run() {
    this.#stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    for (let job = this.#mark.nextJob(); job; job = this.#mark.nextJob()) {
      this.#show();
      const settled = await this.#examine(job, signal);
      if (settled) await this.#stored(() => keeping.keepRow(this.#id, this.#choices, ...settled));
      if (signal.aborted) return this.#show();
    }
    this.#stop();
    this.#show();
  }

  /**
   * @param {import("logic").Job} job
   * @param {AbortSignal} signal
   */
  async #examine(job, signal) {
    const mark = this.#mark;
    const tell = calmly((progress) => {
      mark.progress(progress);
      // The table is the same until the program is finished.
      if (typeof progress === "string" || "fetching" in progress) this.#show();
    });
    try {
      const diagnosis = await examine(job, mark.lang(), tell, (it) => mark.wantsLine(it), signal);
      return signal.aborted ? null : mark.finish(diagnosis, "");
    } catch (error) {
      if (signal.aborted) return null;
      if (!(error instanceof NotLoaded)) return mark.finish(undefined, String(error));
      mark.fail(error.message);
      this.#stop();
      return null;
    } finally {
      startPythonAfresh();
    }
  }
}

start().then(() => customElements.define("tromino-mark", MarkElement));
