/** Colours the text by the server's semantic tokens. Until new ones come, the old ones move with the edits. */

import { LSPPlugin } from '@codemirror/lsp-client';
import { RangeSetBuilder, StateEffect, StateField, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from '@codemirror/view';
import type { SemanticTokens, SemanticTokensParams } from 'vscode-languageserver-protocol';

const PAUSE_MILLISECONDS = 50;
const NUMBERS_PER_TOKEN = 5;

const recolour = StateEffect.define<DecorationSet>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(recolour))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

function decode(data: readonly number[], legend: readonly string[], doc: Text): DecorationSet {
  // A letter typed at the end of a word or a comment most likely belongs to it.
  const styles = legend.map((type) => Decoration.mark({ class: `token-${type}`, inclusiveEnd: true }));
  const builder = new RangeSetBuilder<Decoration>();
  let line = 1;
  let column = 0;
  for (let index = 0; index < data.length; index += NUMBERS_PER_TOKEN) {
    const [lines = 0, columns = 0, length = 0, type = 0] = data.slice(index, index + NUMBERS_PER_TOKEN);
    line += lines;
    column = lines === 0 ? column + columns : columns;
    const from = doc.line(line).from + column;
    const style = styles[type];
    if (style && length > 0) builder.add(from, from + length, style);
  }
  return builder.finish();
}

class Colourist {
  private timer: number;

  constructor(private readonly view: EditorView) {
    this.timer = window.setTimeout(() => void this.ask());
  }

  update({ docChanged }: ViewUpdate): void {
    if (!docChanged) return;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.ask(), PAUSE_MILLISECONDS);
  }

  destroy(): void {
    clearTimeout(this.timer);
  }

  private async ask(): Promise<void> {
    const { doc } = this.view.state;
    await LSPPlugin.get(this.view)?.client.initializing;
    const plugin = LSPPlugin.get(this.view);
    if (!plugin || this.view.state.doc !== doc) return;
    const { client, uri } = plugin;
    client.sync();
    const tokens = await client
      .request<SemanticTokensParams, SemanticTokens | null>('textDocument/semanticTokens/full', {
        textDocument: { uri },
      })
      .catch(() => null);
    const legend = client.serverCapabilities?.semanticTokensProvider?.legend.tokenTypes;
    if (!tokens || !legend || this.view.state.doc !== doc) return;
    this.view.dispatch({ effects: recolour.of(decode(tokens.data, legend, doc)) });
  }
}

export const colours: Extension = [marks, ViewPlugin.fromClass(Colourist)];
