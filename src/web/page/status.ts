/** The line at the foot of the page, and the Stop button: how the run stands. */

import type { Part, Progress } from '../engine/protocol.ts';
import { byId } from './dom.ts';
import { count } from './words.ts';

const PARTS: Record<Part, string> = { prover: 'the prover (8 MB)', layout: 'the graph layout' };

export class StatusBar {
  /** Only this is read out, so progress, which changes all the time, is kept apart from it. */
  private readonly summary = byId('status', HTMLElement);
  private readonly activity = byId('activity', HTMLElement);
  private readonly meter = byId('progress', HTMLProgressElement);
  private readonly stop = byId('stop', HTMLButtonElement);
  private readonly showFault = byId('show-fault', HTMLButtonElement);
  private readonly copyOutput = byId('copy-output', HTMLButtonElement);

  running(activity: string): void {
    this.show('running', '', activity);
    this.meter.removeAttribute('value');
  }

  progress({ states, fraction, loading }: Progress, line: number | undefined): void {
    const work = line === undefined ? 'Running' : `Running line ${line}`;
    this.running(
      loading ? `Loading ${PARTS[loading]}…` : states > 0 ? `${work}: ${count(states, 'state')}` : `${work}…`,
    );
    if (fraction !== undefined) this.meter.value = fraction;
  }

  ended(summary: string, hasFault: boolean): void {
    this.show(hasFault ? 'fault' : 'done', summary, '');
  }

  /** The results do not answer the text, and nothing is running. */
  stale(advice: string): void {
    this.show('stale', '', advice);
  }

  private show(state: 'running' | 'done' | 'fault' | 'stale', summary: string, activity: string): void {
    const isRunning = state === 'running';
    document.body.dataset.state = state;
    this.summary.textContent = summary;
    this.activity.textContent = activity;
    this.meter.hidden = !isRunning;
    this.showFault.hidden = state !== 'fault';
    this.copyOutput.disabled = isRunning || state === 'stale';
    // A disabled button would drop the focus to the top of the page.
    if (!isRunning && document.activeElement === this.stop) byId('run', HTMLElement).focus();
    this.stop.disabled = !isRunning;
  }
}
