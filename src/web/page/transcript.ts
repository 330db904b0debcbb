/** What a run has said, as text and in sum. */

import type { Text } from '@codemirror/state';
import type { Outcome, Problem, Status } from '../engine/protocol.ts';
import { count } from './words.ts';

export class Transcript {
  private readonly texts: string[] = [];
  private results = 0;
  private passed = 0;
  private failed = 0;
  private problem?: Problem;

  constructor(private readonly script: Text) {}

  get hasResults(): boolean {
    return this.results > 0;
  }

  add(outcome: Outcome): void {
    if (outcome.type !== 'game') this.texts.push(outcome.text.trimEnd());
    if (outcome.type === 'problem') this.problem ??= outcome;
    else this.results++;
    if (outcome.type === 'result' && outcome.passed === true) this.passed++;
    if (outcome.type === 'result' && outcome.passed === false) this.failed++;
  }

  text(): string {
    return this.texts.map((text) => (text.includes('\n') ? `${text}\n\n` : `${text}\n`)).join('');
  }

  lineAt(offset: number): number {
    return this.script.lineAt(Math.min(offset, this.script.length)).number;
  }

  summary(status: Status): string {
    if (status === 'interrupted') return 'Stopped';
    if (this.problem) {
      const { kind, place, elsewhere, message } = this.problem;
      const where = place ? ` on line ${this.lineAt(place.from)}` : elsewhere ? ` in ${elsewhere}` : '';
      return `${kind === 'limit' ? 'Limit' : 'Error'}${where}: ${message.replaceAll('`', '')}`;
    }
    const checks = this.passed + this.failed;
    if (this.failed > 0) return `${this.failed.toLocaleString('en')} of ${count(checks, 'check')} failed`;
    if (checks > 0) return `${count(checks, 'check')} passed`;
    return this.hasResults ? count(this.results, 'result') : 'No results';
  }
}
