import axe from 'axe-core';
import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import type { BrowserContextOptions, Locator } from 'playwright-core';
import { linkTo, PHONE, usePlayground, type Tab } from '../support/playground.ts';

const visit = usePlayground();

class Board {
  readonly root: Locator;

  constructor(
    readonly tab: Tab,
    index = 0,
  ) {
    this.root = tab.page.getByRole('group', { name: 'A game against the engine' }).nth(index);
  }

  /** A spot by its own name, which the move that it would play may follow. */
  spot(name: string): Locator {
    return this.root.locator(`.spot:is([aria-label="${name}"], [aria-label^="${name}:"])`);
  }

  button(name: string | RegExp): Locator {
    return this.root.getByRole('button', { name, exact: true });
  }

  /** Waits for the engine, and gives the position. */
  async position(): Promise<string | null> {
    return this.root.locator('.play-table[aria-busy=false]').getAttribute('aria-label');
  }

  async said(): Promise<string[]> {
    await this.position();
    return this.root.locator('.play-remarks > p:not(.spoken)').allTextContents();
  }
}

async function open(t: TestContext, script: string, options?: BrowserContextOptions): Promise<Board> {
  const board = new Board(await (await (await visit(t, options)).newTab()).go(linkTo(script)));
  await board.position();
  return board;
}

test('a chip shows its move, and a click plays that move', async (t) => {
  const board = await open(t, 'play Nim at (3, 2)');
  await board.spot('part 1, chip 2').hover();
  assert.equal(await board.root.locator('.spot.preview').count(), 2);
  assert.equal(await board.root.locator('.play-pointed').textContent(), 'take 2 from part 1 → (1, 2)');
  await board.spot('part 1, chip 2').click();
  assert.equal((await board.said())[0], 'You leave (1, 2).');
  assert.equal(await board.position(), 'Nim at (1, 1)');

  await board.button('Undo').click();
  assert.equal(await board.position(), 'Nim at (3, 2)');
  await board.button('Hint').click();
  assert.match((await board.said()).join(), /^You can win: take 1 from part 1/);
  assert.match((await board.root.locator('.spot.hint').getAttribute('aria-label')) ?? '', /^part 1, chip 3:/);
});

test('a double click is one move, and a chip that is no move says so', async (t) => {
  const board = await open(t, 'play take <1, 2> at 7');
  await board.root.locator('.spot').first().click();
  assert.equal(await board.root.locator('.play-invitation').textContent(), 'No move can be picked there.');
  await board.spot('chip 6').dblclick();
  assert.match((await board.position()) ?? '', / at 3$/);
  await board.button('Undo').click();
  assert.match((await board.position()) ?? '', / at 7$/);
});

test('a pick that fits several moves waits for another pick, or for a choice', async (t) => {
  const board = await open(t, 'play Kayles at 7');
  await board.spot('chip 4').click();
  assert.deepEqual(await board.root.locator('.play-candidates button').allTextContents(), [
    'take 1 and split → (3, 3)',
    'take 2 and split → (2, 3)',
    'Cancel',
  ]);
  await board.spot('chip 5').click();
  assert.equal((await board.said())[0], 'You leave (2, 3).');
  await board.button('Undo').click();
  await board.position();
  await board.spot('chip 4').click();
  await board.button('take 1 and split → (3, 3)').click();
  assert.equal((await board.said())[0], 'You leave (3, 3).');
});

test('the keyboard alone wins a game', async (t) => {
  const board = await open(t, 'play Chomp([2, 2])');
  const { keyboard } = board.tab.page;
  const focused = board.root.locator(':focus');
  await board.button('Swap').focus();
  await keyboard.press('Tab');
  await keyboard.press('ArrowDown');
  assert.equal(await focused.getAttribute('aria-label'), 'b2: eat b2');
  await keyboard.press('Enter');
  await board.position();
  await keyboard.press('Space');
  assert.equal((await board.said()).at(-1), 'The engine has no move. You win!');
  assert.equal(await focused.textContent(), 'Undo');
});

test('fingers turn coins and cover cells, and nothing is wider than the phone', async (t) => {
  const coins = await open(t, 'play coins(Turnips) at "THTTHTTTTTTTTTTTTTTH"\nplay Cram(board(2, 3))', PHONE);
  for (const place of ['place 3, tails', 'place 1, tails', 'place 5, heads']) await coins.spot(place).tap();
  assert.equal((await coins.said())[0], 'You turn coins 1, 3, 5.');
  const cells = new Board(coins.tab, 1);
  for (const cell of ['b1', 'b2']) await cells.spot(cell).tap();
  assert.equal((await cells.said())[0], 'You cover b1, b2.');
  assert.equal(await coins.tab.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport?.width);
});

test('an edge is cut where it is clicked', async (t) => {
  const board = await open(t, 'play Hackenbush([(0, 1), (1, 2), (1, 3), (0, 4)])');
  await board.spot('edge from 1 to 3').click();
  assert.equal((await board.said())[0], 'You cut 1-3.');
});

test('a vast heap is played by typing, and a wrong move is refused', async (t) => {
  const board = await open(t, 'play misere(Nim) at 10^12');
  const field = board.root.getByRole('textbox', { name: 'Your move' });
  await field.fill('take 10^13');
  await field.press('Enter');
  assert.match((await board.said()).join(), /take 10\^13/);
  assert.equal(await field.inputValue(), 'take 10^13');
  await field.fill('to 1');
  await field.press('Enter');
  assert.equal((await board.said()).at(-1), 'You have no move. You win!');
});

test("a script's labels stay text", async (t) => {
  const board = await open(
    t,
    'game G(s) { move 0 as "<img src=x>" if s > 0; move s + 1 as "up" if s == 1 }\nplay G at 1',
  );
  await board
    .button(/<img src=x> → 0$/)
    .last()
    .click();
  assert.equal((await board.said()).at(-1), 'The engine has no move. You win!');
  assert.equal(await board.root.locator('img').count(), 0);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds no fault in a ${colorScheme} board`, async (t) => {
    const board = await open(t, 'play Kayles + Wythoff at (5, (2, 3))', { colorScheme });
    await board.root.locator('summary').click();
    await board.spot('part 1: Kayles, chip 2').click();
    await board.tab.page.evaluate(axe.source);
    const results = await board.tab.page.evaluate<axe.AxeResults>('axe.run(".play")');
    assert.deepEqual(
      results.violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
      [],
    );
  });
}
