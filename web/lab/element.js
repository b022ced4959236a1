// <tromino-lab>: hands the browser's events to crates/site, and carries out its effects.

import { Lab } from "lab-logic";
import { announce, hear, start } from "../site/page.js";
import { Editor, LONGEST_SOURCE } from "./editor.js";
import { calmly, examine } from "./examine.js";

class LabElement extends HTMLElement {
  #shadow = this.attachShadow({ mode: "open" });
  #lab = new Lab(this);
  #running = new AbortController();
  #editor = new Editor(this.#find("editor"), {
    onEdit: (source, past, isWhole) => {
      this.#lab.edit(source, past, isWhole);
      this.#show();
    },
    onArrival: (text, isOverAll) => {
      const arrival = this.#lab.arrival(text, isOverAll);
      if (arrival === "output") queueMicrotask(() => this.#act("output", text));
      return arrival;
    },
    onRun: () => this.#act("run"),
    onTooLong: () => this.#act("too-long"),
  });

  constructor() {
    super();
    hear(this.#shadow, (name, value) => this.#act(name, value));
    this.#shadow.addEventListener("click", ({ target }) => {
      const { dataset, value } = /** @type {Element} */ (target).closest("button") ?? {};
      const command = /** @type {"undo" | "redo" | "goTo" | undefined} */ (dataset?.editor);
      if (command) this.#editor[command](Number(value));
    });
    this.#find("copy").onclick = () => {
      // The clipboard's own API is not there over plain http, or in most frames.
      this.#find("whole").select();
      if (document.execCommand("copy")) this.#act("copied");
    };
    const file = this.#find("file");
    this.#find("open").onclick = () => file.click();
    file.onchange = () => this.#open(file.files?.[0]);
    this.ondragover = this.ondrop = (/** @type {DragEvent} */ event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
      this.#open(event.dataTransfer?.files[0]);
    };
    matchMedia("(prefers-color-scheme: dark)").onchange = () => {
      this.#lab.readLook();
      this.#show();
    };
    addEventListener("resize", () => this.#show());
    addEventListener("storage", () => this.#act("refresh"));
    addEventListener("pagehide", () => this.#act("leave"));
    // Another link may give another program, and this one's is saved.
    addEventListener("hashchange", () => location.reload());
  }

  connectedCallback() {
    this.#show();
  }

  /**
   * The report of `tromino test --json`. The page's own program is left alone.
   * @param {{language: string, source: string, format?: string}} job
   */
  async diagnose({ language, source, format }) {
    const lang = this.#lab.lang();
    const job = this.#lab.job(language, source, format);
    const diagnosis = await examine(
      job,
      lang,
      () => {},
      () => true,
    );
    return diagnosis.report(lang);
  }

  /** @param {string} id */
  #find(id) {
    return /** @type {HTMLInputElement} */ (this.#shadow.getElementById(id));
  }

  /** @param {string} name */
  #act(name, value = "") {
    this.#lab.act(name, value);
    this.#show();
  }

  #show() {
    const editor = this.#editor;
    for (const { name, value } of this.#lab.show()) {
      if (name === "load") editor.load(...value);
      else if (name === "replace") editor.replace(value);
      else if (name === "mend") editor.mend(value);
      else if (name === "configure") editor.configure(...value);
      else if (name === "mark") editor.mark(value);
      else if (name === "follow") editor.follow(value);
      else if (name === "reveal") this.#reveal(value);
      else if (name === "run") this.#run({ ...value[0], isGuessed: value[1] });
      else if (name === "stop") this.#running.abort();
      else if (name === "go") location.assign(value);
      else if (name === "scrollto") this.#find(value).scrollIntoView({ block: "nearest" });
      else if (name === "complete")
        announce(this, { stage: value[0], score: 1, total: 1, hints: value[1] });
      else history.replaceState(null, "", `#${value}`);
    }
    this.#find("undo").ariaDisabled = editor.canUndo ? null : "true";
    this.#find("redo").ariaDisabled = editor.canRedo ? null : "true";
  }

  /** @param {number | null} line */
  #reveal(line) {
    if (line) this.#editor.reveal(line);
    // The last wins where not all fit. With a line to show, that is the line and its replay.
    const ids = line
      ? ["report", "picture", "sentence", "suspects"]
      : ["figure", "next-stage", "report", "finished"];
    for (const id of ids) this.#find(id).scrollIntoView({ block: "nearest" });
  }

  /** @param {File} [file] */
  async #open(file) {
    if (!file) return;
    // The student will fix the program and open the same file again.
    this.#find("file").value = "";
    if (Lab.isNotText(file.name)) return this.#act("not-text");
    if (file.size > 2 * LONGEST_SOURCE) return this.#act("too-long");
    this.#lab.open(new Uint8Array(await file.arrayBuffer()));
    this.#show();
  }

  /** @param {import("logic").Job} job */
  async #run(job) {
    this.#running = new AbortController();
    const { signal } = this.#running;
    const tell = calmly((progress) => {
      if (!signal.aborted) this.#lab.progress(progress);
      this.#show();
    });
    /** @param {import("logic").Diagnosis} diagnosis */
    const present = (diagnosis) => {
      signal.throwIfAborted();
      this.#lab.finish(diagnosis);
      this.#show();
      return true;
    };
    try {
      present(await examine(job, this.#lab.lang(), tell, present, signal));
    } catch (error) {
      if (!signal.aborted)
        this.#act("fail", error instanceof Error ? error.message : String(error));
    }
  }
}

start().then(() => customElements.define("tromino-lab", LabElement));
