/** Links that carry a script, or name a sample. */

const CODE = '#code=';
const SAMPLE = '#sample=';
const LENGTH = 'length';

export type Link =
  | { readonly type: 'code'; readonly text: string }
  | { readonly type: 'sample'; readonly path: string }
  | { readonly type: 'broken'; readonly message: string };

const CUT_SHORT: Link = {
  type: 'broken',
  message:
    'This link was cut short, so its script was not opened. Ask for the whole link, or for the script as a file.',
};

export function readLink(url: URL): Link | undefined {
  if (url.hash.startsWith(SAMPLE)) return { type: 'sample', path: url.hash.slice(SAMPLE.length) };
  const promised = Number(url.searchParams.get(LENGTH));
  if (!url.hash.startsWith(CODE)) return promised > 0 ? CUT_SHORT : undefined;
  const encoded = url.hash.slice(CODE.length);
  try {
    const text = decodeURIComponent(encoded);
    return text.length < promised ? CUT_SHORT : { type: 'code', text };
  } catch {
    if (promised > 0 || /%[0-9a-f]?$/i.test(encoded)) return CUT_SHORT;
    const message = /%(?![0-9a-f]{2})/i.test(encoded)
      ? 'This link has a stray %, so its script was not opened. In a link, the sign % is written %25.'
      : 'This link is damaged or cut short, so its script was not opened. Its text must be percent-encoded UTF-8.';
    return { type: 'broken', message };
  }
}

export function codeFragment(text: string): string {
  // Half a surrogate pair has no encoding.
  const encoded = encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\uFFFD'));
  // Mail and chat programs take brackets, stars and a last full stop for the end of a link.
  return CODE + encoded.replace(/[!'()*~]|[._-]$/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function sampleFragment(path: string): string {
  return SAMPLE + path;
}

/** The first part of a script may well be a script too, so the link begins by saying how long the whole is. */
export function shareLink(text: string, page: string): string {
  return new URL(`index.html?${LENGTH}=${text.length}${codeFragment(text)}`, page).href;
}

/** The page's address with another fragment, or with none. */
export function withFragment(page: string, fragment: string): string {
  const url = new URL(page);
  url.searchParams.delete(LENGTH);
  url.hash = fragment;
  return url.href;
}
