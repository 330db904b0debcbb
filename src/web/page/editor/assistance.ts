/** Completion and help on hover. The client's own would set the server's Markdown as HTML. */

import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { LSPPlugin } from '@codemirror/lsp-client';
import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { closeHoverTooltips, EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from '@codemirror/view';
import type * as lsp from 'vscode-languageserver-protocol';
import { element } from '../dom.ts';
import { markdown } from '../markdown.ts';

/** Gives nothing if the server cannot answer. */
async function ask<Answer>(view: EditorView, method: string, offset: number, more = {}): Promise<Answer | null> {
  const plugin = LSPPlugin.get(view);
  if (!plugin) return null;
  plugin.client.sync();
  const place = { textDocument: { uri: plugin.uri }, position: plugin.toPosition(offset), ...more };
  return plugin.client.request<lsp.TextDocumentPositionParams, Answer | null>(method, place).catch(() => null);
}

function documentation(content: string | lsp.MarkupContent): HTMLElement {
  const isMarkdown = typeof content !== 'string' && content.kind === 'markdown';
  const text = typeof content === 'string' ? content : content.value;
  return element('div', 'documentation', ...(isMarkdown ? markdown(text) : [element('p', '', text)]));
}

function option({ label, detail, sortText, textEdit, documentation: content }: lsp.CompletionItem): Completion {
  return {
    label,
    detail,
    sortText,
    apply: textEdit?.newText,
    info: content ? () => documentation(content) : undefined,
  };
}

async function complete({ view, state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  const plugin = view && LSPPlugin.get(view);
  if (!plugin) return null;
  const typed = state.sliceDoc(pos - 1, pos);
  const triggers = plugin.client.serverCapabilities?.completionProvider?.triggerCharacters ?? [];
  const isTriggered = !explicit && triggers.includes(typed);
  if (!explicit && !isTriggered && !/[\p{L}\p{N}_]/u.test(typed)) return null;
  const context: lsp.CompletionContext = isTriggered ? { triggerKind: 2, triggerCharacter: typed } : { triggerKind: 1 };
  const items = (await ask<lsp.CompletionList>(view, 'textDocument/completion', pos, { context }))?.items ?? [];
  // All the items replace the same word.
  const edit = items[0]?.textEdit;
  if (!edit || !('range' in edit)) return null;
  const from = plugin.fromPosition(edit.range.start, state.doc);
  return explicit || isTriggered || from < pos ? { from, options: items.map(option) } : null;
}

function acceptChosenOrFirst(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** Gives nothing if the text has changed meanwhile. */
async function helpAt(view: EditorView, offset: number): Promise<HTMLElement | null> {
  const { doc } = view.state;
  const hover = await ask<{ contents: lsp.MarkupContent }>(view, 'textDocument/hover', offset);
  return hover && view.state.doc === doc ? documentation(hover.contents) : null;
}

function tooltip(view: EditorView, offset: number, dom: HTMLElement): Tooltip {
  const { from, to } = view.state.wordAt(offset) ?? { from: offset, to: offset };
  return { pos: from, end: to, above: true, create: () => ({ dom }) };
}

async function explainUnderPointer(view: EditorView, offset: number): Promise<Tooltip | null> {
  const help = await helpAt(view, offset);
  return help && tooltip(view, offset, help);
}

const setAsked = StateEffect.define<Tooltip | null>();

/** The help that a key asked for. A hover would be dropped by any update that came while the server was answering. */
const asked = StateField.define<Tooltip | null>({
  create: () => null,
  update(old, { effects, docChanged, selection }) {
    const effect = effects.find((candidate) => candidate.is(setAsked));
    if (effect) return effect.value;
    return docChanged || selection ? null : old;
  },
  provide: (field) => showTooltip.from(field),
});

function explainAtCursor(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  void helpAt(view, head).then((help) => {
    const spoken = EditorView.announce.of(help?.textContent ?? 'There is no help for this.');
    view.dispatch({ effects: [setAsked.of(help && tooltip(view, head, help)), spoken] });
  });
  return true;
}

function closeHelp(view: EditorView): boolean {
  view.dispatch({ effects: [setAsked.of(null), closeHoverTooltips] });
  return false;
}

export const assistance: Extension = [
  // Nothing is chosen until the visitor chooses, or Enter after `take k` would turn `k` into `Kayles`.
  autocompletion({ override: [complete], selectOnOpen: false, interactionDelay: 0, icons: false }),
  hoverTooltip(explainUnderPointer, { hideOnChange: true }),
  asked,
  EditorView.focusChangeEffect.of(() => setAsked.of(null)),
  keymap.of([
    { key: 'Tab', run: acceptChosenOrFirst },
    { key: 'F1', run: explainAtCursor },
    { key: 'Escape', run: closeHelp },
  ]),
];
