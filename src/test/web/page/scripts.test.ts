import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linkTo, PHONE, usePlayground, type Tab } from '../support/playground.ts';

const visit = usePlayground();

async function pick(tab: Tab, files: Record<string, Buffer>): Promise<void> {
  const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.button('Open…').click()]);
  await chooser.setFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: 'text/plain' })));
}

function listed(tab: Tab): Promise<string[]> {
  return tab.page.locator('.files .name').allTextContents();
}

test("the visitor's text", async (t) => {
  const { newTab, host } = await visit(t);
  const tab = await (await newTab()).go(linkTo('1'));
  const { page } = tab;
  const mine = '# mine\n20 + 1';
  await tab.run(mine);

  await t.test('survives a reload', async () => {
    await tab.reload();
    assert.equal(await tab.text(), mine);
    assert.deepEqual(await tab.results.allTextContents(), ['21']);
  });

  await t.test('is shared by a link', async (t) => {
    await tab.button('Share').click();
    await tab.notices.getByText('Copied a link').waitFor();
    const friend = await (await visit(t)).newTab();
    await friend.go((await tab.clipboard()).slice(host.url.length));
    assert.equal(await friend.text(), mine);
  });

  await t.test('is opened in place of a broken link', async () => {
    await page.goto(`${host.url}index.html#code=7%20%%203`);
    await tab.notices.getByText('stray %').waitFor();
    assert.equal(await tab.text(), mine);
  });

  await t.test('is not overwritten by a link, a sample or an example, even when they are edited', async () => {
    await page.evaluate(() => (location.hash = 'code=30+4'));
    await tab.results.getByText('34').waitFor();
    await tab.run('35');
    await tab.button('Samples').click();
    await tab.button(/^nim-sums/).click();
    await tab.answered();
    assert.match((await tab.status.textContent()) ?? '', /passed/);
    await tab.button('Tutorial').click();
    await tab.button('Run this').first().click();
    await tab.results.getByText('{20}').waitFor();

    await tab.button('Files').click();
    assert.deepEqual(await listed(tab), ['link-2.game', 'link.game']);
    await tab.button('link.game').click();
    assert.equal(await tab.text(), mine);
  });

  await t.test('can be renamed, removed, and brought back', async () => {
    await tab.button('Rename link.game').click();
    await page.keyboard.type('week 1');
    await page.keyboard.press('Enter');
    await tab.button('Remove week 1.game').click();
    assert.deepEqual(await listed(tab), ['link-2.game']);
    await tab.button('Undo').click();
    const { name, bytes } = await tab.download(tab.button('Save'));
    assert.deepEqual([name, bytes.toString()], ['week 1.game', mine]);
  });

  await t.test('is kept when another tab writes over the same script', async () => {
    await tab.run('100');
    const other = await (await newTab()).go();
    await other.run('200');
    await tab.notices.getByText('kept as week 1-2.game').waitFor();
    await tab.reload();
    await other.reload();
    assert.deepEqual([await tab.text(), await other.text()], ['100', '200']);
  });

  await t.test('follows another tab, if nothing was typed here', async () => {
    const other = await (await newTab()).go();
    await other.button('Files').click();
    await other.button('week 1-2.game').click();
    await other.run('300 + 3');
    await tab.results.getByText('303').waitFor();
    assert.equal(await other.button('week 1-3.game').count(), 0);
  });
});

test('files', async (t) => {
  const tab = await (await (await visit(t)).newTab()).go(linkTo('1'));
  const { page } = tab;
  const moves = Buffer.from('\uFEFFa b\r\na c\r\nb c\r\n', 'utf16le');
  await tab.button('Files').click();

  await t.test('are opened in any encoding, and read by a script', async () => {
    await pick(tab, {
      'rules.game': Buffer.from('game D = digraph "moves.txt"'),
      'main.game': Buffer.from('\uFEFFuse "rules.game"\r\ngrundy(D at a) ⊕ 4', 'utf16le'),
      'moves.txt': moves,
    });
    await tab.results.getByText('6', { exact: true }).waitFor();
  });

  await t.test('survive a reload, byte for byte', async () => {
    await tab.reload();
    assert.deepEqual(await tab.results.allTextContents(), ['6']);
    await tab.button('Files').click();
    assert.deepEqual((await tab.download(tab.button('Download moves.txt'))).bytes, moves);
  });

  await t.test('are named when a link would not carry them', async () => {
    await tab.button('Share').click();
    await tab.notices.getByText('Send these too: rules.game').waitFor();
  });

  await t.test('change the answer when they are replaced by a drop, or removed', async () => {
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['a b'], 'moves.txt'));
      return transfer;
    });
    await tab.editor.dispatchEvent('drop', { dataTransfer });
    await tab.results.getByText('5', { exact: true }).waitFor();
    await tab.button('Remove moves.txt').click();
    await tab.status.getByText('moves.txt').waitFor();
  });

  await t.test('that are not text are refused as scripts', async () => {
    await pick(tab, { 'photo.game': Buffer.from([0x89, 0x50, 0, 0, 0xff, 0xfe, 0, 1, 0x80]) });
    await tab.notices.getByText('photo.game was not opened').waitFor();
    assert.deepEqual(await listed(tab), ['main.game', 'rules.game']);
  });
});

test('with storage forbidden, the page works and says what will be lost', async (t) => {
  const { newTab, context } = await visit(t);
  await context.addInitScript(`for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(window, name, { get() { throw new DOMException('denied', 'SecurityError'); } });
  }`);
  const tab = await (await newTab()).go(linkTo('1'));
  assert.deepEqual(await tab.run('8 + 8'), ['16']);
  assert.match((await tab.notices.textContent()) ?? '', /will not survive a reload/);
});

test('on a phone, the manual leads from page to page, and gives way to an example', async (t) => {
  const tab = await (await (await visit(t, PHONE)).newTab()).go(linkTo('1'));
  await tab.button('Tutorial').tap();
  await tab.page.getByRole('link', { name: 'positions', exact: true }).tap();
  assert.equal(await tab.page.locator(':focus').textContent(), 'Positions and regions');
  await tab.button('Back').tap();
  await tab.button('Run this').nth(1).tap();
  await tab.results.getByText('nim-sum').first().waitFor();
  assert.equal(await tab.text(), 'explain Nim at (3, 4, 5)\n');
});
