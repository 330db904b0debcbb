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
import type { Extension } from '@codemirror/state';
import { activateHover, closeHoverTooltips, EditorView, hoverTooltip, keymap, type Tooltip } from '@codemirror/view';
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

async function helpAt(view: EditorView, offset: number): Promise<{ dom: HTMLElement; range?: lsp.Range } | null> {
  const { doc } = view.state;
  const hover = await ask<lsp.Hover & { contents: lsp.MarkupContent }>(view, 'textDocument/hover', offset);
  return hover && view.state.doc === doc ? { dom: documentation(hover.contents), range: hover.range } : null;
}

async function helpTooltip(view: EditorView, offset: number): Promise<Tooltip | null> {
  const help = await helpAt(view, offset);
  if (!help) return null;
  const at = (position?: lsp.Position) => (position && LSPPlugin.get(view)?.fromPosition(position)) ?? offset;
  return { pos: at(help.range?.start), end: at(help.range?.end), above: true, create: () => ({ dom: help.dom }) };
}

function explainAtCursor(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  activateHover(view, head, 1, { until: ({ docChanged, selection }) => docChanged || selection !== undefined });
  void helpAt(view, head).then((help) => {
    view.dispatch({ effects: EditorView.announce.of(help?.dom.textContent ?? 'There is no help for this.') });
  });
  return true;
}

function closeHelp(view: EditorView): boolean {
  view.dispatch({ effects: closeHoverTooltips });
  return false;
}

export const assistance: Extension = [
  // Nothing is chosen until the visitor chooses, or Enter after `take k` would turn `k` into `Kayles`.
  autocompletion({ override: [complete], selectOnOpen: false, interactionDelay: 0, icons: false }),
  hoverTooltip(helpTooltip, { hideOnChange: true }),
  keymap.of([
    { key: 'Tab', run: acceptChosenOrFirst },
    { key: 'F1', run: explainAtCursor },
    { key: 'Escape', run: closeHelp },
  ]),
];
