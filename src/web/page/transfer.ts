/** Hands things to the visitor, by the clipboard or as a download. */

import { element } from './dom.ts';

const DOWNLOAD_MILLISECONDS = 60_000;

export function download(path: string, content: BlobPart): void {
  const link = element('a');
  link.download = path.slice(path.lastIndexOf('/') + 1);
  // With a type such as text/plain, some browsers would add an extension of their own.
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

/**
 * Copies content that may still be on its way, since Safari lends the clipboard only during the click itself.
 * It rejects with a message for the visitor.
 */
export async function copy(
  content: string | Promise<Uint8Array<ArrayBuffer>>,
  type: 'text/plain' | 'image/png' = 'text/plain',
): Promise<void> {
  const blob = Promise.resolve(content).then((part) => new Blob([part], { type }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
  } catch {
    const text = await (await blob).text();
    if (type !== 'text/plain' || !copyByCommand(text)) throw new Error('This browser did not allow copying.');
  }
}

/** A page that came by plain HTTP has no `navigator.clipboard`. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('copy', fill, true);
  try {
    return document.execCommand('copy');
  } finally {
    document.removeEventListener('copy', fill, true);
  }
}
