/** What one outcome looks like. */

import type { Engine, Game, Outcome, Problem, Result } from '../../engine/protocol.ts';
import { element } from '../dom.ts';
import { block } from './blocks.ts';
import { copyButton, exportButton, fileButton } from './exports.ts';
import { Lines } from './lines.ts';
import { sentence } from './sentence.ts';

const PROBLEM_NAMES: Record<Problem['kind'], string> = { error: 'Error', limit: 'Limit', interrupt: 'Stopped' };

/** Messages put code between backticks. */
function withCode(message: string): (Node | string)[] {
  return message.split(/`([^`]+)`/).map((part, index) => (index % 2 === 0 ? part : element('code', '', part)));
}

function problem({ kind, message, elsewhere, label, notes, help }: Problem): HTMLElement {
  const line = (lead: string, text: string) => element('p', '', element('b', '', lead), ...withCode(text));
  return element(
    'div',
    `outcome card problem ${kind}`,
    line(`${PROBLEM_NAMES[kind]}${elsewhere ? ` in ${elsewhere}` : ''}: `, message),
    ...(label ? [line('', label)] : []),
    ...notes.map((note) => line('Note: ', note)),
    ...help.map((advice) => line('Help: ', advice)),
  );
}

function game({ id }: Game, engine: Engine): HTMLElement {
  const board = element('div', 'outcome card setting-up');
  const ready = () => requestAnimationFrame(() => board.classList.remove('setting-up'));
  import('../../play/game.ts').then(
    ({ showGame }) => {
      // By now the id may belong to a later run.
      if (board.isConnected && !board.closest('.stale')) showGame(board, (line) => engine.act(id, line).finally(ready));
    },
    () => board.append('The board could not be loaded. Check the connection, and reload the page.'),
  );
  return board;
}

/** A verdict quotes its claim, which is needless when the claim stands next to it. */
function verdict({ text, passed }: Result, statement: string): HTMLElement[] {
  const [first = '', ...details] = text.trimEnd().split('\n');
  const [, word = '', claim = '', remark = ''] = /^(\w+) (.*) \(([^()]*)\)$/.exec(first) ?? [];
  const isQuoted = claim !== '' && statement.replace(/\s+/g, ' ').includes(claim.replace(/\s+/g, ' '));
  const mark = element('span', 'mark', passed ? '✓' : '✗');
  mark.setAttribute('aria-hidden', 'true');
  const head = element('p', 'verdict', mark);
  if (!isQuoted) head.append(first);
  else if (remark.startsWith('line ')) head.append(word.toLowerCase());
  else head.append(word.toLowerCase(), ' ', element('span', 'remark', remark));
  const rest = details.map((line) => line.replace(/^ {2}/, '')).join('\n');
  return rest ? [head, ...new Lines('wraps').add(rest).nodes] : [head];
}

function content(result: Result, statement: string): HTMLElement[] {
  const { blocks, title, passed, text } = result;
  if (blocks.length === 0)
    return passed === undefined ? new Lines('wraps').add(text).nodes : verdict(result, statement);
  return [
    ...(passed === undefined ? [] : verdict(result, statement).slice(0, 1)),
    ...(title.length === 0 ? [] : [element('p', 'title', ...sentence(title))]),
    ...blocks.flatMap(block),
  ];
}

function answer(result: Result, statement: string, engine: Engine): HTMLElement {
  const [format] = result.formats;
  const file = result.file !== undefined && format ? fileButton(engine, result, format) : undefined;
  const isOnlyFile = file && result.blocks.length === 0 && result.passed === undefined;
  const shown = element('div', 'outcome', ...(isOnlyFile ? [] : content(result, statement)));
  shown.classList.toggle('card', result.blocks.length > 0 || result.passed === false);
  shown.classList.toggle('document', result.blocks.length > 0);
  if (result.passed !== undefined) shown.classList.add(result.passed ? 'passed' : 'failed');
  shown.append(file ?? element('div', 'tools', exportButton(engine, result)));
  return shown;
}

/** Whether it is a value or a printed line, whose text is all there is. */
export function isPlain(outcome: Outcome): outcome is Result {
  return outcome.type === 'result' && outcome.passed === undefined && !outcome.blocks.length && !outcome.formats.length;
}

/** Plain results that follow one another are shown, and copied, as one text. */
export function showPlain(lines: Lines): HTMLElement {
  const tools = element(
    'div',
    'tools',
    copyButton(() => lines.text),
  );
  return element('div', 'outcome plain', ...lines.nodes, tools);
}

export function showOutcome(outcome: Outcome, statement: string, engine: Engine): HTMLElement {
  switch (outcome.type) {
    case 'result':
      return answer(outcome, statement, engine);
    case 'game':
      return game(outcome, engine);
    case 'problem':
      return problem(outcome);
  }
}
