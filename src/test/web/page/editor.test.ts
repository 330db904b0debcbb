import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linkTo, usePlayground } from '../support/playground.ts';

const visit = usePlayground();

test('the editor', async (t) => {
  const tab = await (await (await visit(t)).newTab()).go(linkTo('game G = take <1, 2> # two'));
  const { page } = tab;
  const help = page.locator('.documentation');

  await t.test('has the colours of the server', async () => {
    assert.equal(await page.locator('.token-keyword').first().textContent(), 'game');
    assert.equal(await page.locator('.token-comment').textContent(), '# two');
  });

  await t.test('underlines an error', async () => {
    await tab.write('grundy(Kayels at 3)');
    assert.equal(await page.locator('.cm-lintRange-error').textContent(), 'Kayels');
  });

  await t.test('completes a name with Tab', async () => {
    await tab.write('1 + ');
    await page.keyboard.type('Wyth');
    await page.getByRole('option', { name: 'Wythoff' }).first().waitFor();
    await page.keyboard.press('Tab');
    assert.equal(await tab.text(), '1 + Wythoff');
  });

  await t.test('holds just what is typed, and still completes after brackets too deep to read', async () => {
    await tab.run(`${'('.repeat(900)}1${')'.repeat(900)}`);
    await tab.write('# ');
    await page.keyboard.type('\ngame D = digraph {\n1 -> 2\n}\n1 + Wyth');
    await page.getByRole('option', { name: 'Wythoff' }).first().waitFor();
    assert.match(await tab.text(), /\{\n1 -> 2\n\}\n1 \+ Wyth$/);
    await page.keyboard.press('Escape');
  });

  await t.test('does not complete a name with Enter, unless it was chosen', async () => {
    await tab.write('1 + ');
    await page.keyboard.type('k');
    await page.getByRole('option').first().waitFor();
    await page.keyboard.press('Enter');
    assert.equal(await tab.text(), '1 + k\n');
  });

  await t.test('explains a word under the pointer', async () => {
    await tab.run('mex({0})');
    await page.locator('.cm-line').hover({ position: { x: 16, y: 10 } });
    assert.match((await help.textContent()) ?? '', /least/);
    await page.mouse.move(0, 0);
  });

  await t.test('quotes a declaration as text, on F1', async () => {
    const markup = '<img src=x> <strong>loud</strong> [here](notices.txt) ![](icon.svg)';
    await tab.run(`let answer = "${markup}"\nanswer`);
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('F1');
    await help.getByText('loud').waitFor();
    assert.ok((await help.textContent())?.includes(markup));
    assert.equal(await help.locator('img, a, strong').count(), 0);
  });

  await t.test('keeps its line breaks when one types around the room made for results', async () => {
    await tab.run('sum Nim at 1\nsum Nim at 2\n\nsum Nim at 3');
    await page.locator('.gap').nth(2).waitFor();
    await page.keyboard.press('ControlOrMeta+Home');
    for (let line = 0; line < 4; line++) {
      for (const key of ['Home', '1', 'End', '2', 'ArrowDown']) await page.keyboard.press(key);
    }
    assert.equal(await tab.text(), '1sum Nim at 12\n1sum Nim at 22\n12\n1sum Nim at 32');
  });

  await t.test('leads by keys to a result, back, and out', async () => {
    await tab.run('1 + 1\n2 + 2');
    await page.keyboard.press('Alt+Enter');
    assert.equal(await page.locator(':focus h3').textContent(), 'Line 2: 2 + 2');
    await page.keyboard.press('Escape');
    assert.equal(await page.locator(':focus').getAttribute('aria-label'), 'Script');
    await page.keyboard.press('Tab');
    assert.equal(await page.locator(':focus').getAttribute('aria-label'), 'Copy');
  });
});
