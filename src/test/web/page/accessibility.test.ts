import axe from 'axe-core';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linkTo, PHONE, usePlayground, type Tab } from '../support/playground.ts';

const visit = usePlayground();

const SCRIPT = `# Each kind of result.
explain Nim at (3, 4)
table Nim at 0..50
picture Chomp([2, 1])
check 1 < 2
check 2 < 1
print "text"
play Nim at (1, 2)
1 // 0`;

async function violations(tab: Tab): Promise<string[]> {
  await tab.page.evaluate(axe.source);
  const results = await tab.page.evaluate<axe.AxeResults>('axe.run()');
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

for (const [name, options] of [
  ['on a desktop, in light', { colorScheme: 'light' }],
  ['on a phone, in dark', { ...PHONE, colorScheme: 'dark' }],
] as const) {
  test(`axe finds no fault ${name}`, async (t) => {
    const tab = await (await (await visit(t, options)).newTab()).go(linkTo('1'));
    await tab.run(SCRIPT);
    await tab.page.locator('.token-comment').waitFor({ state: 'attached' });
    assert.deepEqual(await violations(tab), []);

    await tab.run('1');
    for (const panel of ['Files', 'Samples', 'Help', 'Tutorial']) {
      await tab.button(panel).click();
      if (panel === 'Tutorial') await tab.button('Run this').first().waitFor();
      assert.deepEqual(await violations(tab), [], panel);
    }
  });
}
