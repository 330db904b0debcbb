/** Messages about the page itself, as opposed to the results of a script. */

import { button, byId, element, iconButton } from './dom.ts';

const TOAST_MILLISECONDS = 3000;

/** A notice replaces the last one on its topic. */
export type Topic = 'script' | 'crash' | 'storage' | 'files' | 'export' | 'update' | 'toast';

export interface Action {
  readonly label: string;
  readonly perform: () => void;
}

const shown = new Map<Topic, HTMLElement>();

export function dismiss(topic: Topic): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

function show(topic: Topic, notice: HTMLElement): void {
  dismiss(topic);
  shown.set(topic, notice);
  byId('notices', HTMLElement).append(notice);
}

function banner(topic: Topic, className: string, message: string, action?: Action): void {
  const notice = element('div', className, element('p', '', message));
  if (action) {
    const perform = () => {
      dismiss(topic);
      action.perform();
    };
    notice.append(button('button small', perform, action.label));
  }
  notice.append(iconButton('close', 'Dismiss', () => dismiss(topic)));
  show(topic, notice);
}

export function inform(topic: Topic, message: string, action?: Action): void {
  banner(topic, 'notice', message, action);
}

export function warn(topic: Topic, message: string, action?: Action): void {
  banner(topic, 'notice warning', message, action);
}

/** Confirms an action, and goes away by itself. */
export function toast(message: string): void {
  const notice = element('p', 'toast', message);
  show('toast', notice);
  setTimeout(() => notice.remove(), TOAST_MILLISECONDS);
}
