/** Shows the tutorial, and the pages that it leads to. Their examples run at a click. */

import type { Tokens } from 'marked';
import type { Desk } from '../desk.ts';
import { button, byId, element, icon, scroller, svgImage } from '../dom.ts';
import { sampleFragment } from '../link.ts';
import { markdown, type Extras } from '../markdown.ts';
import { samples } from '../samples.ts';
import { CONTENTS, type ManualFiles } from './contents.ts';

/** The build fills this in, from `docs/`. It is JSON, since esbuild would move an object to the code that loads first. */
declare const MANUAL: string;

const files = JSON.parse(MANUAL) as ManualFiles;
const TUTORIAL = CONTENTS[0].page;

/** The tutorial's own first paragraph is about the terminal. */
const TUTORIAL_LEAD = `This follows a first course on impartial games, with one problem for each chapter.
Run an example, and then change it. Your own scripts stay under Files.

`;

/** As GitHub names a heading. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

export class Manual {
  private readonly body = byId('manual', HTMLElement);
  private readonly title = byId('tutorial-title', HTMLElement);
  private readonly back = byId('manual-back', HTMLElement);
  private readonly headings = new Map<string, HTMLElement>();
  private readonly trail: { page: string; scrollTop: number }[] = [];
  private page: string = TUTORIAL;

  constructor(private readonly desk: Desk) {
    this.back.addEventListener('click', () => this.goBack());
    this.show(TUTORIAL);
  }

  read(page: string, anchor = ''): void {
    if (page === this.page && !anchor) return;
    this.trail.push({ page: this.page, scrollTop: this.body.scrollTop });
    this.show(page);
    const heading = this.headings.get(anchor);
    (heading ?? this.title).focus({ preventScroll: true });
    this.body.scrollTop = heading ? heading.offsetTop : 0;
  }

  private goBack(): void {
    const last = this.trail.pop();
    if (!last) return;
    this.show(last.page);
    this.title.focus();
    this.body.scrollTop = last.scrollTop;
  }

  private show(page: string): void {
    this.page = page;
    this.back.hidden = this.trail.length === 0;
    this.title.textContent = CONTENTS.find((entry) => entry.page === page)?.title ?? '';
    this.headings.clear();
    const text = (files[page] ?? '').replace(/^# .*/, '');
    const extras: Extras = {
      heading: (token, content) => this.heading(token, content),
      code: (token) => this.code(token),
      link: (token, content) => this.link(token, content),
      image: ({ href, text }) => svgImage(files[href] ?? '', text),
    };
    const shown = page === TUTORIAL ? TUTORIAL_LEAD + text.slice(text.indexOf('## ')) : text;
    this.body.replaceChildren(...markdown(shown, extras));
  }

  private heading({ depth, text }: Tokens.Heading, content: Node[]): Node {
    const heading = element(depth <= 2 ? 'h3' : 'h4', '', ...content);
    heading.tabIndex = -1;
    this.headings.set(anchorOf(text), heading);
    return heading;
  }

  private code({ lang, text }: Tokens.Code): Node {
    // The tutorial marks as text the examples that play a game or write a file.
    if (lang !== 'grundy' && !(lang === 'text' && this.page === TUTORIAL)) {
      const printed = scroller('Text', element('pre', '', text));
      return lang === 'output' ? element('details', '', element('summary', '', 'What it prints'), printed) : printed;
    }
    const run = button('button small', () => this.desk.openExample(`${text}\n`), icon('run'), 'Run this');
    return element('div', 'example', element('pre', '', text), run);
  }

  private link({ href }: Tokens.Link, content: Node[]): Node {
    const [path = '', anchor = ''] = href.split('#');
    const page = path || this.page;
    const sample = samples.find((candidate) => path === `../samples/${candidate.path}`);
    if (!sample && !CONTENTS.some((entry) => entry.page === page)) return element('span', '', ...content);
    const link = element('a', '', ...content);
    link.href = sample ? sampleFragment(sample.path) : '#';
    link.addEventListener('click', (event) => {
      event.preventDefault();
      if (sample) this.desk.openSample(sample);
      else this.read(page, anchor);
    });
    return link;
  }
}
