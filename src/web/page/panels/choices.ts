/** The lists of samples and of the manual's pages. */

import type { Desk } from '../desk.ts';
import { button, byId, element } from '../dom.ts';
import { samples } from '../samples.ts';
import { CONTENTS } from './contents.ts';

function choice(title: string, description: string, choose: () => void): HTMLElement {
  const detail = element('span', '', description.replaceAll('`', ''));
  return element('li', '', button('', choose, element('b', '', title), ' ', detail));
}

export function listSamples(desk: Desk): void {
  for (const sample of samples) {
    const title = sample.path.replace(/\.game$/, '');
    byId('sample-list', HTMLElement).append(choice(title, sample.teaches, () => desk.openSample(sample)));
  }
}

export function listManual(read: (page: string) => void): void {
  for (const { page, title, holds } of CONTENTS) {
    byId('manual-list', HTMLElement).append(choice(title, holds, () => read(page)));
  }
}
