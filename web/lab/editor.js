// The source, with its suspects and the line that the replay is on.

import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentLess,
  indentMore,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import {
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** In characters. */
export const LONGEST_SOURCE = 100_000;

/** A longer history would take storage that programs and scores need. */
const LONGEST_PAST = 250_000;

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName, tags.processingInstruction], color: "var(--accent)" },
  { tag: [tags.number, tags.string], color: "var(--good)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

/** Decorations that are set together, and keep to their lines as the text is edited. */
function layer() {
  /** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
  const set = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (old, { effects, changes }) =>
      effects.find((effect) => effect.is(set))?.value ?? old.map(changes),
    provide: (own) => EditorView.decorations.from(own),
  });
  return { set, field };
}

/**
 * @typedef {object} Listener
 * @property {(source: string, past: string, isWhole: boolean) => void} onEdit
 * @property {(text: string, isOverAll: boolean) => import("lab-logic").Arrival} onArrival
 * @property {() => void} onRun
 * @property {() => void} onTooLong
 */

/**
 * Has `onArrival` decide on lines that come at once. A phone's keyboard pastes with no paste event.
 * @param {Listener["onArrival"]} onArrival
 */
function door(onArrival) {
  return EditorState.transactionFilter.of((change) => {
    let [text, removed] = ["", 0];
    change.changes.iterChanges((from, to, _from, _to, inserted) => {
      [text, removed] = [text + inserted, removed + to - from];
    });
    if (!change.isUserEvent("input") || !text.trim().includes("\n")) return change;
    const { doc, selection } = change.startState;
    const { length } = doc;
    // Where the editor has worked out the change by comparing, it lacks the start and end that were alike.
    const isTrimmed = removed > 0 && removed !== selection.main.to - selection.main.from;
    if (isTrimmed) text = change.newDoc.toString();
    const arrival = onArrival(text, isTrimmed || removed === length);
    const whole = {
      changes: { from: 0, to: length, insert: text },
      selection: { anchor: text.length },
      userEvent: "input.paste",
    };
    return { insert: change, replace: whole, output: [] }[arrival];
  });
}

/**
 * Whether all the text has gone at once, as in a paste over it, or the Undo of that. Within one line,
 * that is only typing.
 * @param {import("@codemirror/view").ViewUpdate} update
 */
function replacesAll({ changes, startState: { doc }, state }) {
  let isCovered = false;
  changes.iterChangedRanges((from, to) => {
    isCovered ||= to - from === doc.length;
  });
  return isCovered && Math.max(doc.lines, state.doc.lines) > 1;
}

export class Editor {
  #suspects = layer();
  #running = layer();
  #settings = new Compartment();
  #modes = { cpp: cpp(), python: python() };
  #extensions;
  /** The number that its first line has in the whole program. */
  #firstLine = 1;
  /** Tab indents only for someone who has clicked or typed here, so that it traps nobody. */
  #isInUse = false;

  /**
   * @param {HTMLElement} parent
   * @param {Listener} listener
   */
  constructor(parent, { onEdit, onArrival, onRun, onTooLong }) {
    const run = () => {
      onRun();
      return true;
    };
    /** @type {import("@codemirror/view").KeyBinding} */
    const tab = {
      key: "Tab",
      run: (view) => this.#isInUse && indentMore(view),
      shift: (view) => this.#isInUse && indentLess(view),
    };
    this.#extensions = [
      EditorView.lineWrapping,
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      keymap.of([{ key: "Mod-Enter", run }, tab, ...defaultKeymap, ...historyKeymap]),
      door(onArrival),
      syntaxHighlighting(COLOURS),
      this.#suspects.field,
      this.#running.field,
      this.#settings.of([]),
      EditorState.transactionFilter.of((change) => {
        if (change.newDoc.length <= LONGEST_SOURCE) return change;
        queueMicrotask(onTooLong);
        return [];
      }),
      EditorView.updateListener.of((update) => {
        const tell = () => onEdit(this.view.state.doc.toString(), this.#past, replacesAll(update));
        if (update.docChanged) queueMicrotask(tell);
      }),
      // The lab reads a dropped file itself, in its own encoding.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files[0]) }),
    ];
    this.view = new EditorView({ parent });
    for (const type of ["pointerdown", "beforeinput", "focusout"]) {
      parent.addEventListener(type, () => {
        this.#isInUse = type !== "focusout";
      });
    }
  }

  /**
   * @param {string} doc
   * @param {string} past Left out if it cannot be read.
   */
  load(doc, past) {
    const extensions = this.#extensions;
    try {
      const selection = { ranges: [{ anchor: 0, head: 0 }], main: 0 };
      const json = { doc, selection, past: JSON.parse(past) };
      this.view.setState(EditorState.fromJSON(json, { extensions }, { past: historyField }));
    } catch {
      this.view.setState(EditorState.create({ doc, extensions }));
    }
  }

  /** Undo brings the old source back.
   * @param {string} insert */
  replace(insert) {
    const { length } = this.view.state.doc;
    this.view.dispatch({ changes: { from: 0, to: length, insert }, userEvent: "replace" });
  }

  /** Leaves alone what is the same before the change.
   * @param {string} source */
  mend(source) {
    const old = this.view.state.doc.toString();
    let from = 0;
    while (from < old.length && old[from] === source[from]) from++;
    const changes = { from, to: old.length, insert: source.slice(from) };
    this.view.dispatch({ changes, userEvent: "replace" });
  }

  /** What Undo and Redo need, to be saved with the source. */
  get #past() {
    const past = JSON.stringify(this.view.state.toJSON({ past: historyField }).past);
    return past.length <= LONGEST_PAST ? past : "";
  }

  get canUndo() {
    return undoDepth(this.view.state) > 0;
  }

  get canRedo() {
    return redoDepth(this.view.state) > 0;
  }

  undo() {
    undo(this.view);
  }

  redo() {
    redo(this.view);
  }

  /**
   * @param {string} language
   * @param {string} name What a screen reader calls it.
   * @param {number} firstLine
   */
  configure(language, name, firstLine) {
    this.#firstLine = firstLine;
    const numbers = lineNumbers({ formatNumber: (number) => String(number + firstLine - 1) });
    const mode = language === "python" ? this.#modes.python : this.#modes.cpp;
    const label = EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" });
    this.view.dispatch({ effects: this.#settings.reconfigure([mode, label, numbers]) });
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number - this.#firstLine + 1, doc.lines)));
  }

  /** @param {number | null} line */
  #has(line) {
    return (
      line !== null && line >= this.#firstLine && line < this.#firstLine + this.view.state.doc.lines
    );
  }

  /** @param {[line: number, reason: string | null][]} suspects */
  mark(suspects) {
    const ranges = suspects
      .filter(([line]) => this.#has(line))
      .map(([line, reason]) => {
        // Styles show the reason, so that it is no part of what is edited.
        const look = reason
          ? { class: "suspect likeliest", attributes: { "data-reason": reason } }
          : { class: "suspect" };
        return Decoration.line(look).range(this.#line(line).from);
      });
    this.view.dispatch({ effects: this.#suspects.set.of(Decoration.set(ranges, true)) });
  }

  /** @param {number | null} line */
  follow(line) {
    const own = this.#has(line) ? line : null;
    const ranges = own ? Decoration.line({ class: "running" }).range(this.#line(own).from) : [];
    this.view.dispatch({ effects: this.#running.set.of(Decoration.set(ranges)) });
    if (own) this.reveal(own);
  }

  /** Scrolls the editor alone, so that the page stays where the reader has it.
   * @param {number} line */
  reveal(line) {
    const { scrollDOM: box } = this.view;
    const { top, bottom } = this.view.lineBlockAt(this.#line(line).from);
    const isInView = top >= box.scrollTop && bottom + 60 <= box.scrollTop + box.clientHeight;
    if (!isInView) box.scrollTop = top - box.clientHeight / 3;
  }

  /** @param {number} line */
  goTo(line) {
    this.reveal(line);
    this.view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.view.focus();
  }
}
