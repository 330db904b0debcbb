import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLink, shareLink } from '../../../web/page/link.ts';

const PAGE = 'http://127.0.0.1/games/';

const read = (address: string) => readLink(new URL(address, PAGE));

test('a shared link gives back its script', () => {
  for (const text of ['', '1 + 2', '7 % 3 # 100%', 'print "⊕ 😀 &amp;"\n\t(a) * b!', '0..']) {
    assert.deepEqual(read(shareLink(text, PAGE)), { type: 'code', text });
  }
});

test('a shared link has no sign that a chat program would leave off its end', () => {
  for (const text of ['f(1)', '0..', 'a*', 'a_']) assert.match(shareLink(text, PAGE), /%[0-9A-F]{2}$/);
});

test('a shared link is refused wherever it is cut', () => {
  const link = shareLink('grundy(Nim at 125) ⊕ 😀', PAGE);
  for (let end = link.indexOf('=') + 2; end < link.length; end++) {
    assert.equal(read(link.slice(0, end))?.type, 'broken', link.slice(0, end));
  }
});

test('a plus stays a plus', () => {
  assert.deepEqual(read('#code=1+2%20+3'), { type: 'code', text: '1+2 +3' });
});

test('a stray percent sign is named', () => {
  assert.match(JSON.stringify(read('#code=7 % 3')), /stray %/);
});

test('any other fragment is no link', () => {
  assert.equal(read('#top'), undefined);
});
