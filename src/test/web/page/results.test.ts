import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { PLAYGROUND } from '../support/host.ts';
import { linkTo, PHONE, usePlayground, type Tab } from '../support/playground.ts';

const visit = usePlayground();

const ENDLESS = 'print "before"\ncheck n + 1 > n for n in 0..10^15';

/** Waits until each row starts level with its line, or just under it, and no row lies over another or over the text. */
async function waitForLayout(tab: Tab, where: 'beside' | 'under', lines: number[]): Promise<void> {
  await tab.page.waitForFunction(
    ({ where, lines }) => {
      const texts = [...document.querySelectorAll('.cm-line')].map((line) => line.getBoundingClientRect());
      const rows = [...document.querySelectorAll('.row')].map((row) => row.getBoundingClientRect());
      return lines.every((line, index) => {
        const [text, next, row] = [texts[line - 1], texts[line], rows[index]];
        if (!text || !row || row.right > innerWidth || (next && row.bottom > next.top + 2)) return false;
        if (where === 'under') return Math.abs(row.top - text.bottom) < 2;
        return Math.abs(row.top - text.top) < 2 && row.left >= text.right;
      });
    },
    { where, lines },
  );
}

test('the page opens on the lectures, answered, within 1.5 MB', async (t) => {
  const { newTab, host } = await visit(t);
  const tab = await (await newTab()).go();
  assert.equal(await tab.status.textContent(), '17 checks passed');
  assert.equal(await tab.page.getByRole('table').count(), 3);

  // KaTeX and its fonts come after the answer that needs them.
  const needed = host.sent.filter((path) => !/katex/i.test(path));
  const bytes = needed.reduce((sum, path) => sum + gzipSync(readFileSync(join(PLAYGROUND, path))).length, 0);
  t.diagnostic(`${bytes} bytes, gzipped`);
  assert.ok(bytes <= 1_500_000, `${bytes} bytes: ${needed.join(' ')}`);
  assert.doesNotMatch(needed.join(' '), /z3|prover|layout|manual/);
});

test('each result stays beside its statement, or under it on a phone', async (t) => {
  const script = 'explain Nim at (3, 4, 5)\n# a remark\n1 + 1\ntable Nim at 0..60\n2 + 2';
  for (const [where, options] of [['beside', {}] as const, ['under', PHONE] as const]) {
    const tab = await (await (await visit(t, options)).newTab()).go(linkTo(script));
    await waitForLayout(tab, where, [1, 3, 4, 5]);
    await tab.editor.press('ControlOrMeta+Home');
    await tab.page.keyboard.press('Enter');
    await waitForLayout(tab, where, [2, 4, 5, 6]);
    assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const height = async (name: string) =>
      (await tab.page.getByRole('columnheader', { name, exact: true }).boundingBox())?.height ?? NaN;
    assert.ok((await height('60')) < 30, 'a number in the head of a table is broken over two lines');
  }
});

test('the line being typed stays still when a result above it grows', async (t) => {
  const script = `${'\n'.repeat(40)}print n for n in 1..3\n# here${'\n'.repeat(12)}`;
  const tab = await (await (await visit(t)).newTab()).go(linkTo(script));
  const { page } = tab;
  const line = page.getByText('# here');
  await page.getByLabel('Run as I type').uncheck();
  await tab.editor.press('ControlOrMeta+End');
  await line.click();
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('0');
  await page.keyboard.press('ArrowRight');
  const before = await line.boundingBox();
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.waitForFunction((y) => {
    const gap = document.querySelector('.gap')?.getBoundingClientRect();
    return gap && gap.height > 500 && Math.abs(gap.bottom - (y ?? 0)) < 8;
  }, before?.y);
});

test('results', async (t) => {
  const tab = await (await (await visit(t)).newTab()).go(linkTo('1'));
  const { page } = tab;

  await t.test('are renewed after a pause in typing', async () => {
    await tab.write('6 * 7');
    await tab.answered();
    assert.deepEqual(await tab.results.allTextContents(), ['42']);
  });

  await t.test('are out of date as soon as any of the text changes', async () => {
    await tab.run('let n = 2\nn + 1');
    await page.getByLabel('Run as I type').uncheck();
    await tab.editor.press('ControlOrMeta+Home');
    await page.keyboard.press('End');
    await page.keyboard.type('0');
    assert.equal(await tab.results.count(), 0);
    assert.equal(await page.locator('.stale .outcome').textContent(), '3');
    await tab.button('Run').click();
    await tab.answered();
    assert.deepEqual(await page.locator('.outcome').allTextContents(), ['21']);
  });

  await t.test('stay, dimmed, while there is a syntax error', async () => {
    await tab.run('5 + 5\n');
    await page.keyboard.type('1 + / 2');
    await tab.button('Run').click();
    await tab.answered();
    assert.match((await tab.status.textContent()) ?? '', /^Error on line 2/);
    assert.equal(await page.locator('.stale .outcome').textContent(), '10');
  });

  await t.test('of a fault underline its place', async () => {
    await tab.run('1 + 7 // 0');
    assert.match((await page.locator('.at-fault').allTextContents()).join(''), /0$/);
  });

  await t.test('of a failed check give the counterexample', async () => {
    const [failed] = await tab.run('check n < 4 for n in 0..9\ncheck 1 < 2');
    assert.match(failed ?? '', /failed.*n = 4/s);
    assert.equal(await tab.status.textContent(), '1 of 2 checks failed');
  });

  await t.test('come a portion at a time if there are thousands, and all can be copied', async () => {
    await tab.run('print n for n in 1..5000');
    await tab.button('Show more (4,960 lines left)').click();
    assert.match((await tab.results.locator('pre').textContent()) ?? '', /^1\n2\n.*\n80$/s);
    await tab.button('Copy').click();
    await tab.notices.getByText('Copied').waitFor();
    assert.equal((await tab.clipboard()).split('\n').length, 5000);
  });

  await t.test('are all copied as the terminal prints them', async () => {
    await tab.run('1 + 1\ncheck 1 < 2');
    await tab.button('Copy results').click();
    await tab.notices.getByText('Copied the results').waitFor();
    assert.equal(await tab.clipboard(), '2\npassed 1 < 2 (1 case)\n');
  });

  await t.test('are copied and downloaded in their formats', async () => {
    await tab.run('table Nim at 0..3');
    await tab.button('Copy or download').click();
    await tab.button('Copy LaTeX').click();
    await tab.notices.getByText('Copied as LaTeX').waitFor();
    assert.match(await tab.clipboard(), /\\begin\{tabular\}/);
    await tab.button('Copy or download').click();
    const { name, bytes } = await tab.download(tab.button('Download CSV'));
    assert.equal(name, 'Nim-at-0-3.csv');
    assert.match(bytes.toString(), /^3,3,N/m);
  });

  await t.test('offer the file that a statement wrote', async () => {
    await tab.run('plot Kayles at 0..20 to "kayles.svg"');
    const { name, bytes } = await tab.download(tab.button('Download kayles.svg'));
    assert.equal(name, 'kayles.svg');
    assert.match(bytes.toString(), /<svg/);
  });

  await t.test('show a picture as an image with a description', async () => {
    await tab.run('picture Chomp([3, 2])');
    const picture = page.getByRole('img', { name: /Chomp/ });
    await page.waitForFunction((image) => (image as HTMLImageElement).naturalWidth > 0, await picture.elementHandle());
  });

  await t.test('set a proof as mathematics', async () => {
    await tab.run('game G = take <1, 4>\nprove outcome(G at n) == P iff n mod 5 in {0, 2} for n in 0..');
    await page.locator('.formula math').first().waitFor({ state: 'attached' });
    assert.equal(await page.locator('.formula:not(:has(math))').count(), 0);
  });

  await t.test('cannot put markup into the page', async () => {
    const markup = '<img src=x onerror=alert(1)><i>i</i>';
    const shown = await tab.run(`print "${markup}"\ntable digraph { "${markup}" -> b }\n1 + "${markup}"`);
    assert.ok(shown.slice(0, 2).every((text) => text.includes(markup)));
    assert.equal(await page.locator('#editor :is(img[src=x], i)').count(), 0);
  });

  await t.test('of an endless script end with Stop, which leaves a working page', async () => {
    await tab.write(ENDLESS);
    await tab.button('Run').click();
    await page.getByText('Running line 2').waitFor();
    await tab.button('Stop').click();
    await tab.answered();
    assert.equal(await tab.status.textContent(), 'Stopped');
    assert.equal(await tab.results.first().textContent(), 'before');
    assert.equal(await tab.text(), ENDLESS);
    assert.deepEqual(await tab.run('2 + 3'), ['5']);
  });

  await t.test('of endless recursion are a message', async () => {
    await tab.run('let f(n) = f(n + 1) + 1\nf(0)');
    assert.match((await tab.status.textContent()) ?? '', /^(Limit|Error).*(deep|recurs|nest)/);
    assert.deepEqual(await tab.run('2 + 4'), ['6']);
  });
});

test('a script whose run never ended is not run again unasked', async (t) => {
  const { newTab, host } = await visit(t);
  const [first, second] = [await newTab(), await newTab()];
  await first.page.goto(host.url + linkTo(ENDLESS));
  await first.page.getByText('Running line 2').waitFor();
  await second.page.goto(host.url + linkTo(ENDLESS));
  await second.notices.getByText('has not been run').waitFor();
  assert.equal(await second.text(), ENDLESS);
  assert.ok(await second.button('Stop').isDisabled());
});
