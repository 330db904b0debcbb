import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PLAYGROUND } from '../support/host.ts';
import { linkTo, usePlayground, type Tab } from '../support/playground.ts';

const visit = usePlayground();

const built = (path: string) => readFileSync(join(PLAYGROUND, path), 'utf8');

async function waitUntilKept(tab: Tab): Promise<void> {
  await tab.button('Help').click();
  await tab.page.getByText('The page works offline').waitFor();
}

test('after one visit the page works offline, with the parts that were used', async (t) => {
  const { newTab, host } = await visit(t, { serviceWorkers: 'allow' });
  const tab = await (await newTab()).go(linkTo('draw digraph { a -> b }'));
  await waitUntilKept(tab);
  assert.ok(!host.sent.includes('engine/z3.wasm'));
  await host.close();
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send('Network.clearBrowserCache');

  await tab.go();
  assert.equal(await tab.status.textContent(), '17 checks passed');
  await tab.button('Tutorial').click();
  await tab.button('Run this').nth(2).click();
  await tab.results.getByRole('img').waitFor();
});

test('everything can be kept for offline, and a new version replaces the old whole', async (t) => {
  const { newTab, host } = await visit(t, { serviceWorkers: 'allow' });
  const tab = await (await newTab()).go(linkTo('1'));
  const { page } = tab;
  await tab.run('40 + 2');
  await waitUntilKept(tab);
  await tab.button(/^Keep everything/).click();
  await page.getByText('Everything works offline').waitFor();

  const hash = (text: string) => createHash('sha256').update(text).digest('base64');
  const newer = built('index.html').replace('<body>', '<body class="newer">');
  host.replaced.set('index.html', newer);
  host.replaced.set('service-worker.js', built('service-worker.js').replace(hash(built('index.html')), hash(newer)));
  host.sent.length = 0;
  await tab.reload();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await tab.notices.getByText('A new version').waitFor();
  assert.equal(await page.locator('.newer').count(), 0);

  await tab.button('Reload').click();
  await page.locator('.newer').waitFor();
  await tab.answered();
  assert.deepEqual(await tab.results.allTextContents(), ['42']);
  assert.deepEqual([...new Set(host.sent)].sort(), ['index.html', 'service-worker.js']);
});

test('opened as a file, the page says that it needs a host', async (t) => {
  const { page } = await (await visit(t)).newTab();
  await page.goto(pathToFileURL(join(PLAYGROUND, 'index.html')).href);
  assert.match((await page.locator('#splash').textContent()) ?? '', /needs a web host/);
});
