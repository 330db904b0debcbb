/** The side panel, which shows one of its sections at a time. On a narrow screen it covers the editor. */

import { byId, iconButton } from '../dom.ts';

export type Panel = 'files' | 'samples' | 'tutorial' | 'help';

export class Panels {
  private readonly frame = byId('panels', HTMLElement);
  private readonly tabs = new Map<Panel, HTMLElement>();
  private shown?: Panel;

  constructor(private readonly opened: (panel: Panel) => void) {
    for (const tab of document.querySelectorAll<HTMLElement>('nav [aria-controls]')) {
      const panel = tab.getAttribute('aria-controls') as Panel;
      this.tabs.set(panel, tab);
      tab.addEventListener('click', () => (this.shown === panel ? this.close() : this.open(panel)));
      byId(`${panel}-title`, HTMLElement).after(iconButton('close', 'Close', () => this.close()));
    }
    this.frame.addEventListener('keydown', ({ key, defaultPrevented }) => {
      if (key === 'Escape' && !defaultPrevented) this.close();
    });
  }

  open(panel: Panel): void {
    this.show(panel);
    byId(`${panel}-title`, HTMLElement).focus();
    this.opened(panel);
  }

  /** Gets out of the way, if the editor cannot be seen. */
  revealEditor(): void {
    if (getComputedStyle(byId('editor', HTMLElement)).visibility === 'hidden') this.close();
  }

  private close(): void {
    if (this.shown) this.tabs.get(this.shown)?.focus();
    this.show(undefined);
  }

  private show(shown: Panel | undefined): void {
    this.shown = shown;
    this.frame.hidden = shown === undefined;
    for (const [panel, tab] of this.tabs) {
      tab.setAttribute('aria-expanded', String(panel === shown));
      byId(panel, HTMLElement).hidden = panel !== shown;
    }
  }
}
