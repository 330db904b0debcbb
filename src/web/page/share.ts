/** The Share button. */

import type { Files, Script } from '../engine/protocol.ts';
import { shareLink } from './link.ts';
import { dismiss, inform, toast, warn } from './notices.ts';
import { copy } from './transfer.ts';
import { reason } from './words.ts';

export async function share(script: Script, files: Files): Promise<void> {
  const link = shareLink(script.text, location.href);
  try {
    await copy(link);
  } catch (refusal) {
    warn('export', `${reason(refusal)} The link is ${link}`);
    return;
  }
  const needed = [...files.keys()].filter((path) => script.text.includes(path));
  if (needed.length > 0) {
    inform('export', `The link is copied, but it carries only this script. Send these too: ${needed.join(', ')}.`);
  } else {
    dismiss('export');
    toast('Copied a link to this script');
  }
}
