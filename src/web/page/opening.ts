/** Takes in the files that the visitor picks, or drops on the page. */

import type { Engine } from '../engine/protocol.ts';
import type { Desk } from './desk.ts';
import { byId } from './dom.ts';
import { dismiss, toast, warn } from './notices.ts';
import { isScript } from './store/scripts.ts';
import { reason } from './words.ts';

async function openAll(files: readonly File[], desk: Desk, engine: Engine): Promise<void> {
  dismiss('files');
  const refusals: string[] = [];
  // Data comes first, so that a script finds what it reads.
  for (const file of files.toSorted((a, b) => Number(isScript(a.name)) - Number(isScript(b.name)))) {
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (isScript(file.name)) {
        desk.add(file.name, await engine.decode(file.name, bytes));
      } else {
        const verb = desk.data.all().has(file.name) ? 'Replaced' : 'Added';
        await desk.data.set(file.name, bytes);
        toast(`${verb} the data file ${file.name}`);
      }
    } catch (refusal) {
      refusals.push(`${file.name} was not opened: ${reason(refusal)}`);
    }
  }
  if (refusals.length > 0) warn('files', refusals.join('\n'));
}

export function acceptFiles(desk: Desk, engine: Engine): void {
  const picker = byId('file-picker', HTMLInputElement);
  byId('open-files', HTMLElement).addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    void openAll(Array.from(picker.files ?? []), desk, engine);
    // Or picking the same file again would be no change.
    picker.value = '';
  });

  // These run before the editor's own, which would paste a dropped file into the text.
  const onDrag = (type: 'dragover' | 'dragleave' | 'drop') => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle('dropping', type === 'dragover');
    if (type === 'drop') void openAll(Array.from(event.dataTransfer.files), desk, engine);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag(type), true);
}
