/** Puts the parts of the page together. */

import { EditorView } from '@codemirror/view';
import { createEngine } from '../engine/client.ts';
import { Desk } from './desk.ts';
import { byId } from './dom.ts';
import { Editor } from './editor/editor.ts';
import { warn } from './notices.ts';
import { Offline } from './offline/offline.ts';
import { acceptFiles } from './opening.ts';
import { listManual, listSamples } from './panels/choices.ts';
import { FileLists } from './panels/files.ts';
import type { Manual } from './panels/manual.ts';
import { Panels } from './panels/panels.ts';
import { copyText } from './results/exports.ts';
import { Sheet } from './results/sheet.ts';
import { Runner } from './runner.ts';
import { share } from './share.ts';
import './style.css';
import { download } from './transfer.ts';

const engine = createEngine();
const offline = new Offline();
const view = new EditorView({ parent: byId('editor', HTMLElement) });
const sheet = new Sheet(view, engine);

const editor = new Editor(view, [
  sheet.extension,
  EditorView.updateListener.of(({ docChanged, state }) => {
    if (!docChanged) return;
    desk.edit(state.doc.toString());
    runner.outdate();
  }),
]);

const desk: Desk = new Desk({
  opened(script) {
    panels.revealEditor();
    editor.setFiles(desk.files());
    editor.open(script);
    runner.opened();
  },
  replaced(script) {
    editor.open(script);
    sheet.clear();
    runner.outdate();
  },
  listed() {
    const { name } = desk.script;
    byId('script-name', HTMLElement).textContent = name;
    document.title = `${name} · grundy`;
    editor.rename(name);
    fileLists.refresh();
  },
  filesChanged() {
    editor.setFiles(desk.files());
    runner.outdate();
  },
});

// The language server and the service worker wait, so that the first answer has the connection to itself.
const runner = new Runner(engine, view, desk, sheet, {
  awake: () => editor.connect(),
  ended: () => void offline.start(),
});

const fileLists = new FileLists(desk);

const panels = new Panels((panel) => {
  if (panel === 'tutorial') void loadManual();
  if (panel === 'help') void offline.refresh();
});

let manual: Manual | undefined;

async function loadManual(): Promise<Manual | undefined> {
  try {
    const { Manual } = await import('./panels/manual.ts');
    manual ??= new Manual(desk);
  } catch {
    warn('files', 'The manual could not be loaded. Check the connection, and reload the page.');
  }
  return manual;
}

const commands = {
  run: () => {
    panels.revealEditor();
    runner.run();
  },
  stop: () => runner.stop(),
  share: () => void share(desk.script, desk.files()),
  'save-script': () => download(desk.script.name, desk.script.text),
  'copy-output': () => copyText(runner.output(), 'Copied the results'),
  'new-script': () => {
    desk.openBlank();
    view.focus();
  },
  'show-fault': () => {
    panels.revealEditor();
    sheet.showFault();
  },
};
for (const [id, command] of Object.entries(commands)) byId(id, HTMLElement).addEventListener('click', command);

const shortcuts = new Map([
  ['Enter', commands.run],
  ['.', commands.stop],
  ['s', commands['save-script']],
]);
addEventListener('keydown', (event) => {
  const command = (event.ctrlKey || event.metaKey) && !event.altKey && shortcuts.get(event.key);
  if (!command) return;
  event.preventDefault();
  command();
});

listSamples(desk);
listManual((page) => {
  panels.open('tutorial');
  void loadManual().then((loaded) => loaded?.read(page));
});
acceptFiles(desk, engine);
byId('splash', HTMLElement).remove();
void desk.start();
