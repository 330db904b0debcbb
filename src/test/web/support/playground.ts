/** Drives the built page as a visitor would. */

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before, type TestContext } from 'node:test';
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { launchChromium } from './chromium.ts';
import { startHost, type Host } from './host.ts';

export const PHONE: BrowserContextOptions = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

/** Only a bound on waiting for what never comes. */
const PATIENCE_MILLISECONDS = 60_000;

export function linkTo(script: string): string {
  return `index.html#code=${encodeURIComponent(script)}`;
}

export class Tab {
  readonly editor: Locator;
  readonly status: Locator;
  readonly notices: Locator;
  /** The results that answer the text as it stands. */
  readonly results: Locator;

  constructor(
    readonly page: Page,
    readonly host: Host,
  ) {
    this.editor = page.getByRole('textbox', { name: 'Script' });
    this.status = page.locator('#status');
    this.notices = page.locator('#notices');
    this.results = page.locator('.row:not(.stale) .outcome');
  }

  /** Goes to an address in the playground's folder, and waits for the answers. */
  async go(address = ''): Promise<this> {
    await this.page.goto('about:blank');
    await this.page.goto(this.host.url + address);
    await this.answered();
    return this;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.answered();
  }

  /** Waits until a run of the present text has ended, and its results are shown. */
  async answered(): Promise<void> {
    await this.page.locator('body:is([data-state=done], [data-state=fault]) .results[aria-busy=false]').waitFor({
      state: 'attached',
    });
  }

  async write(script: string): Promise<void> {
    await this.editor.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(script);
  }

  /** Replaces the text, runs it, and gives the text of each result. */
  async run(script: string): Promise<string[]> {
    await this.write(script);
    await this.page.keyboard.press('ControlOrMeta+Enter');
    await this.answered();
    return this.results.allTextContents();
  }

  /** The script, if it is short enough for the editor to draw all of it. */
  async text(): Promise<string> {
    return (await this.editor.locator('.cm-line').allTextContents()).join('\n');
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async download(button: Locator): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/** One person's browser, with storage of its own. */
export interface Visitor {
  readonly context: BrowserContext;
  readonly host: Host;
  newTab(): Promise<Tab>;
}

/**
 * Starts Chromium for the tests of one file, and gives the way to make a visitor. A test fails if its page throws,
 * breaks its Content Security Policy, or asks another host for anything.
 */
export function usePlayground(): (test: TestContext, options?: BrowserContextOptions) => Promise<Visitor> {
  let browser: Browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());

  return async (test, options) => {
    const host = await startHost();
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      permissions: ['clipboard-read', 'clipboard-write'],
      serviceWorkers: 'block',
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    context.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(host.url)) faults.push(request.url());
    });
    test.after(async () => {
      await context.close();
      await host.close();
      assert.deepEqual(faults, []);
    });
    return { context, host, newTab: async () => new Tab(await context.newPage(), host) };
  };
}
