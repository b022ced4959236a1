// <tromino-lab>: an editor, a language, a judge and one button.

import start, { decode, judges, label, palette, recognise } from "lab-logic";
import controls from "../styles/controls.css";
import { finder } from "./dom.js";
import { Editor, LONGEST_SOURCE } from "./editor.js";
import { examine } from "./examine.js";
import example from "./example.c";
import { Findings } from "./findings.js";
import layout from "./lab.css";
import markup from "./markup.html";
import { load, save } from "./work.js";

/** @type {Record<string, string>} */
const LANGUAGES = { c: "C", cpp: "C++", python: "Python", java: "Java" };
const DARK = matchMedia("(prefers-color-scheme: dark)");

await start();

class Lab extends HTMLElement {
  #shadow = this.attachShadow({ mode: "open" });
  #find = finder(this.#shadow);
  #link = new URLSearchParams(location.hash.slice(1));
  /** The program that the link gives. */
  #given = (this.#link.get("source") ?? "").slice(0, LONGEST_SOURCE);
  #work = load(this.#given);
  /** @type {[name: string, values?: unknown[], share?: number]} */
  #status = ["ready"];
  /** @type {AbortController | undefined} */
  #running;
  /** The job that the findings are about. */
  #examined = "";
  #editor;
  #findings;

  constructor() {
    super();
    const [find, work, link] = [this.#find, this.#work, this.#link];
    this.#shadow.innerHTML = `<style>${controls}${layout}</style>${markup}`;
    work.lang = link.get("lang") ?? work.lang;
    work.theme = link.get("theme") ?? work.theme;
    find("judge").append(...judges().map(([name, judge]) => new Option(judge, name)));
    find("judge").value = link.get("format") ?? work.format ?? "";
    find("language").value = work.language ?? "";
    for (const id of ["judge", "language"]) find(id).value ||= "";
    const source = work.source ?? (this.#given || example);
    this.#editor = new Editor(
      find("editor"),
      { source, past: work.past },
      {
        onEdit: () => this.#change(),
        onRun: () => this.#run(),
        onTooLong: () => this.#tell("too-long", [LONGEST_SOURCE / 1000]),
      },
    );
    this.#findings = new Findings(this.#shadow, this.#editor);
    this.#listen();
  }

  connectedCallback() {
    this.hidden = false;
    this.#dress();
    this.#rest();
  }

  /**
   * The report of `tromino test --json`, with `suspects`. The page's own program is left alone.
   * @param {{language: string, source: string, format?: string}} job
   */
  async diagnose({ language, source, format }) {
    if (!Object.hasOwn(LANGUAGES, language)) throw new TypeError("language is c, cpp or python");
    if (typeof source !== "string") throw new TypeError("source is a string");
    if (source.length > LONGEST_SOURCE) throw new RangeError(this.#say("too-long", [100]));
    const names = judges().map(([name]) => name);
    if (format && !names.includes(format)) throw new TypeError(`format is ${names.join(", ")}`);
    const lang = this.#lang;
    const diagnosis = await examine({ language, source, format: format ?? "", lang }, () => {});
    const report = diagnosis.report(lang);
    diagnosis.free();
    return report;
  }

  get #lang() {
    return (this.#work.lang ?? navigator.language).startsWith("zh") ? "zh-CN" : "en";
  }

  get #isDark() {
    return this.#work.theme === "dark" || (this.#work.theme !== "light" && DARK.matches);
  }

  get #job() {
    const { source } = this.#editor;
    const language = this.#find("language").value || recognise(source);
    return { language, source, format: this.#find("judge").value };
  }

  /** @type {(name: string, values?: unknown[]) => string} */
  #say = (name, values = []) => label(name, values.map(String), this.#lang);

  #listen() {
    const find = this.#find;
    find("run").onclick = () => (this.#running ? this.#stop() : this.#run());
    find("judge").onchange = () => this.#prefer("format", find("judge").value);
    find("language").onchange = () => this.#change();
    find("displaced").onclick = () => this.#replace(this.#work.displaced ?? "");
    find("undo").onclick = () => this.#editor.undo();
    find("redo").onclick = () => this.#editor.redo();
    find("example").onclick = () => this.#replace(example);
    find("open").onclick = () => find("file").click();
    find("file").onchange = () => this.#open(find("file").files?.[0]);
    find("theme").onclick = () => this.#prefer("theme", this.#isDark ? "light" : "dark");
    find("other-language").onclick = () =>
      this.#prefer("lang", this.#lang === "en" ? "zh-CN" : "en");
    this.ondragover = this.ondrop = (/** @type {DragEvent} */ event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
      this.#open(event.dataTransfer?.files[0]);
    };
    DARK.onchange = () => this.#dress();
    // Another link may give another program, and this one's is saved.
    window.onhashchange = () => location.reload();
  }

  /** @param {File} [file] */
  async #open(file) {
    if (!file) return;
    if (file.size > 2 * LONGEST_SOURCE) return this.#tell("too-long", [LONGEST_SOURCE / 1000]);
    this.#replace(decode(new Uint8Array(await file.arrayBuffer())));
    // The student will mend the program and open the same file again.
    this.#find("file").value = "";
  }

  /** @param {string} source */
  #replace(source) {
    this.#find("language").value = "";
    this.#editor.source = source;
  }

  /**
   * @param {"lang" | "theme" | "format"} key
   * @param {string} value
   */
  #prefer(key, value) {
    this.#work[key] = value;
    if (this.#link.has(key)) {
      this.#link.set(key, value);
      history.replaceState(null, "", `#${this.#link}`);
    }
    this.#change();
    this.#dress();
  }

  #change() {
    const { source, format } = this.#job;
    const [past, language] = [this.#editor.past, this.#find("language").value];
    const changes = { source, format, past, language };
    this.#find("unsaved").hidden = save(this.#given, this.#work, changes);
    this.#rest();
  }

  /** Brings the page up to date with the program. */
  #rest() {
    const job = this.#job;
    const name = LANGUAGES[recognise(job.source)];
    this.#find("recognised").textContent = this.#say("recognised", [name]);
    this.#editor.configure(job.language, this.#say("source"));
    this.#find("undo").ariaDisabled = this.#editor.canUndo ? null : "true";
    this.#find("redo").ariaDisabled = this.#editor.canRedo ? null : "true";
    this.#find("displaced").hidden = !this.#work.displaced;
    const isCurrent = this.#examined === JSON.stringify(job);
    this.#findings.isCurrent = isCurrent;
    if (this.#running) return;
    if (this.#examined) this.#tell(isCurrent ? "" : "stale");
    else this.#tell(job.source === example ? "start" : "ready");
  }

  /** Applies the language and the theme. */
  #dress() {
    const [find, lang, isDark] = [this.#find, this.#lang, this.#isDark];
    for (const [name, colour] of palette(isDark))
      find("frame").style.setProperty(`--${name}`, colour);
    find("root").toggleAttribute("data-dark", isDark);
    for (const element of this.#shadow.querySelectorAll("[data-text]")) {
      element.textContent = this.#say(element.getAttribute("data-text") ?? "");
    }
    for (const element of this.#shadow.querySelectorAll("[data-label]")) {
      element.ariaLabel = this.#say(element.getAttribute("data-label") ?? "");
    }
    find("other-language").textContent = lang === "en" ? "中" : "En";
    find("app").setAttribute("href", "index.html");
    // In a course page's frame it would lead the student away.
    find("app").hidden = window.parent !== window;
    document.documentElement.lang = lang;
    document.title = this.#say("page-title");
    this.#findings.draw({ lang, isDark });
    this.#tell(...this.#status);
  }

  /** @type {import("./examine.js").Tell} */
  #tell(name, values, share) {
    const find = this.#find;
    this.#status = [name, values, share];
    find("state").hidden = !name;
    // Hundreds of counts a second are for the eye only.
    find("status").ariaLive = share === undefined ? "polite" : "off";
    find("status").textContent = name && this.#say(name, values);
    find("run").textContent = this.#say(this.#running ? "stop" : "run");
    find("progress").hidden = !this.#running;
    if (share === undefined) find("progress").removeAttribute("value");
    else find("progress").setAttribute("value", `${share}`);
  }

  #stop() {
    this.#running?.abort();
    this.#running = undefined;
    this.#tell("stopped");
  }

  async #run() {
    this.#stop();
    const [job, running] = [this.#job, new AbortController()];
    [this.#running, this.#examined] = [running, ""];
    this.#findings.show(undefined, "");
    this.#tell("starting");
    /** @type {import("./examine.js").Tell} */
    const tell = (...status) => running.signal.aborted || this.#tell(...status);
    try {
      const diagnosis = await examine({ ...job, lang: this.#lang }, tell, running.signal);
      running.signal.throwIfAborted();
      [this.#running, this.#examined] = [undefined, JSON.stringify(job)];
      this.#findings.show(diagnosis, job.source);
      this.#rest();
      this.#find("suspects").scrollIntoView({ block: "nearest" });
      this.#find("report").scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (running.signal.aborted) return;
      this.#running = undefined;
      this.#tell("failed", [error]);
    }
  }
}

customElements.define("tromino-lab", Lab);
