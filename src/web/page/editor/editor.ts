/** The text editor, and its connection to the language server. */

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { lintKeymap } from '@codemirror/lint';
import { jumpToDefinitionKeymap, LSPClient, serverDiagnostics } from '@codemirror/lsp-client';
import { search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { createLanguageServer } from '../../engine/language.ts';
import type { Files, LanguageServer, Script } from '../../engine/protocol.ts';
import { assistance } from './assistance.ts';
import { colours } from './colours.ts';

/** The server's first answer waits for its download. */
const PATIENCE_MILLISECONDS = 600_000;

const editing: Extension = [
  lineNumbers(),
  highlightSpecialChars(),
  history(),
  bracketMatching(),
  search({ top: true }),
  placeholder('Try: explain Nim at (3, 4, 5)'),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'Script', tabindex: '0' }),
  EditorState.languageData.of(() => [{ commentTokens: { line: '#' } }]),
  // Tab does not indent, so that it can leave the editor. Mod-Enter is the page's.
  keymap.of([
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
    ...historyKeymap,
    ...searchKeymap,
    ...lintKeymap,
    ...jumpToDefinitionKeymap,
  ]),
];

export class Editor {
  private readonly client = new LSPClient({ timeout: PATIENCE_MILLISECONDS, extensions: [serverDiagnostics()] });
  private readonly file = new Compartment();
  private server?: LanguageServer;
  private name = '';
  private files: Files = new Map();

  constructor(
    private readonly view: EditorView,
    private readonly extension: Extension,
  ) {}

  open({ name, text }: Script): void {
    this.name = name;
    const extensions = [this.extension, assistance, editing, colours, this.file.of(this.plugin())];
    this.view.setState(EditorState.create({ doc: text, extensions }));
    this.view.scrollDOM.scrollTop = 0;
  }

  rename(name: string): void {
    if (name === this.name) return;
    this.name = name;
    // In two steps, so that the server closes the one file before it opens the other.
    this.view.dispatch({ effects: this.file.reconfigure([]) });
    this.view.dispatch({ effects: this.file.reconfigure(this.plugin()) });
  }

  setFiles(files: Files): void {
    this.files = files;
    this.server?.setFiles(files);
  }

  /** Starts the language server, unless it has started. */
  connect(): void {
    if (this.server) return;
    this.server = createLanguageServer();
    this.server.setFiles(this.files);
    this.client.connect(this.server);
  }

  private plugin(): Extension {
    return this.client.plugin(`file:///${this.name.split('/').map(encodeURIComponent).join('/')}`, 'grundy');
  }
}
