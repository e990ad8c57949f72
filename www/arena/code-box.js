// The editor for the user's agent. It is CodeMirror, and comes with this room's bundle.

import { defaultKeymap, history, indentWithTab, redo, undo } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--moo)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--accent)" },
  { tag: tags.definition(tags.variableName), color: "var(--breeze)" },
  { tag: tags.comment, color: "var(--dim)", fontStyle: "italic" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--panel)", color: "var(--dim)" },
  ".crashed": {
    background: "color-mix(in srgb, var(--bad) 12%, transparent)",
    boxShadow: "inset 3px 0 var(--bad)",
  },
});

export class CodeBox {
  element = Object.assign(document.createElement("div"), { className: "code", translate: false });
  #view;
  #mark = new Compartment();
  /** @type {number | undefined} */
  #marked;

  /**
   * @param {string} code Undo leads back to this, and no further.
   * @param {(code: string, isPasted: boolean) => void} onChange
   */
  constructor(code, onChange) {
    const listener = EditorView.updateListener.of(({ state, transactions }) => {
      const own = transactions.filter(
        (one) => one.docChanged && !one.annotation(Transaction.remote),
      );
      // A paste that only adds to the code replaces nobody's work.
      const isPasted = own.some(
        (one) => one.isUserEvent("input.paste") && !one.startState.selection.main.empty,
      );
      if (own.length) onChange(state.doc.toString(), isPasted);
    });
    this.#view = new EditorView({
      doc: code,
      // The page's content security policy forbids style elements. Inside a shadow root, CodeMirror
      // can apply its styles without one.
      parent: this.element.attachShadow({ mode: "open" }),
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        // The keys for Undo and Redo come through the page, which knows them in any layout.
        keymap.of([...defaultKeymap, indentWithTab]),
        javascriptLanguage,
        syntaxHighlighting(COLOURS),
        THEME,
        EditorView.contentAttributes.of({ "aria-label": "Its JavaScript", tabindex: "0" }),
        // A dropped file is the room's to open.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        this.#mark.of([]),
        listener,
      ],
    });
    this.#letTabPass();
  }

  get hasFocus() {
    return this.element.matches(":focus-within");
  }

  undo() {
    undo(this.#view);
  }

  redo() {
    redo(this.#view);
  }

  /**
   * Tab indents only after a click or a key in the code, and until Escape. So it never traps someone
   * who is tabbing through the page.
   */
  #letTabPass() {
    /** @param {boolean} isPassing */
    const pass = (isPassing) => this.#view.setTabFocusMode(isPassing);
    pass(true);
    this.element.addEventListener("focusout", () => pass(true));
    this.element.addEventListener("pointerdown", () => pass(false));
    this.element.addEventListener("keydown", ({ key }) => {
      if (key !== "Tab" && key !== "Shift") pass(key === "Escape");
    });
  }

  /**
   * @param {string} code
   * @param {number | undefined} crashedLine
   */
  show(code, crashedLine) {
    const view = this.#view;
    if (!view.state.toText(code).eq(view.state.doc)) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: code },
        annotations: Transaction.remote.of(true),
      });
    }
    if (crashedLine === this.#marked) return;
    this.#marked = crashedLine;
    const { doc } = view.state;
    const start = doc.line(Math.min(crashedLine ?? 1, doc.lines)).from;
    const mark = Decoration.set(Decoration.line({ class: "crashed" }).range(start));
    view.dispatch({
      effects: this.#mark.reconfigure(crashedLine ? EditorView.decorations.of(mark) : []),
    });
    if (crashedLine) view.dispatch({ effects: EditorView.scrollIntoView(start, { y: "center" }) });
  }
}
