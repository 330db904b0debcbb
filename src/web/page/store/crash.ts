/** Remembers which script is running, so that one which brings the tab down is not run again unasked. */

import { lasting } from './storage.ts';

let marked: string | undefined;

function keyOf(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return `running.${hash}`;
}

export function markRunning(text: string): void {
  markEnded();
  marked = keyOf(text);
  lasting.set(marked, '');
}

export function markEnded(): void {
  if (marked !== undefined) lasting.set(marked, undefined);
  marked = undefined;
}

export function neverEnded(text: string): boolean {
  const key = keyOf(text);
  return key !== marked && lasting.get(key) !== undefined;
}

// A tab that crashes has no such event.
addEventListener('pagehide', markEnded);
