/** Decides when the open script runs, and passes on what it gives. */

import type { EditorView } from '@codemirror/view';
import type { Engine, Range } from '../engine/protocol.ts';
import type { Desk } from './desk.ts';
import { byId } from './dom.ts';
import { dismiss, warn } from './notices.ts';
import type { Sheet } from './results/sheet.ts';
import { StatusBar } from './status.ts';
import { markEnded, markRunning, neverEnded } from './store/crash.ts';
import { lasting } from './store/storage.ts';
import { Transcript } from './transcript.ts';

const PAUSE_MILLISECONDS = 600;
const BY_HAND = 'runs-by-hand';

export interface RunListener {
  /** The interpreter is loaded, or nothing is waiting for it. */
  awake(): void;
  ended(): void;
}

export class Runner {
  private readonly status = new StatusBar();
  private readonly asTyped = byId('run-as-typed', HTMLInputElement);
  private timer?: number;
  /** The run whose outcomes are wanted. */
  private running?: Transcript;
  private finished?: Transcript;
  private isOutdated = false;
  private hasAnswered = false;

  constructor(
    private readonly engine: Engine,
    private readonly view: EditorView,
    private readonly desk: Desk,
    private readonly sheet: Sheet,
    private readonly listener: RunListener,
  ) {
    this.asTyped.checked = lasting.get(BY_HAND) === undefined;
    this.asTyped.addEventListener('change', () => {
      lasting.set(BY_HAND, this.asTyped.checked ? undefined : '');
      if (this.isOutdated) this.outdate();
    });
    document.addEventListener('visibilitychange', () => {
      if (this.isOutdated && !document.hidden) this.outdate();
    });
  }

  /** The results of the last run, as the terminal would print them. */
  output(): string {
    return this.finished?.text() ?? '';
  }

  /** Another script is in the editor. */
  opened(): void {
    this.sheet.clear();
    if (!neverEnded(this.view.state.doc.toString())) {
      this.run();
      return;
    }
    this.stop();
    this.running = undefined;
    this.isOutdated = false;
    markEnded();
    this.status.stale('Not run');
    warn('crash', 'This script has not been run, because its last run never ended and may have crashed the page.', {
      label: 'Run it',
      perform: () => this.run(),
    });
    this.listener.awake();
  }

  /** The text has changed, or a file that it may read has. */
  outdate(): void {
    this.isOutdated = true;
    this.sheet.outdate();
    clearTimeout(this.timer);
    // A tab that is out of sight waits until it is seen again.
    if (this.asTyped.checked && !document.hidden) this.timer = window.setTimeout(() => this.run(), PAUSE_MILLISECONDS);
    if (!this.running) this.showOutdated();
  }

  run(): void {
    void this.runToEnd();
  }

  stop(): void {
    clearTimeout(this.timer);
    if (this.running) this.engine.stop();
  }

  private showOutdated(): void {
    this.status.stale(this.asTyped.checked ? 'Out of date' : 'Out of date: press Run');
  }

  private async runToEnd(): Promise<void> {
    clearTimeout(this.timer);
    const { doc } = this.view.state;
    const text = doc.toString();
    const transcript = new Transcript(doc);
    const end = text.trimEnd().length;
    let place: Range = { from: end, to: end };
    this.running = transcript;
    this.isOutdated = false;
    this.sheet.begin();
    this.status.running(this.hasAnswered ? 'Running…' : 'Loading the interpreter…');
    dismiss('crash');
    markRunning(text);

    const status = await this.engine.run({ name: this.desk.script.name, text }, this.desk.files(), {
      outcomes: (outcomes) => {
        if (!this.heeds(transcript)) return;
        for (const outcome of outcomes) {
          transcript.add(outcome);
          this.sheet.add(outcome, place);
        }
      },
      progress: (progress) => {
        if (!this.heeds(transcript)) return;
        place = progress.statement ?? place;
        this.status.progress(progress, progress.statement && transcript.lineAt(progress.statement.from));
      },
    });

    if (!this.heeds(transcript)) return;
    markEnded();
    this.running = undefined;
    this.finished = transcript;
    this.sheet.end(status === 'error' && !transcript.hasResults);
    if (this.isOutdated) this.showOutdated();
    else this.status.ended(transcript.summary(status), status !== 'ok');
    this.listener.ended();
  }

  /** Notes that the interpreter has spoken, and says whether that run is still wanted. */
  private heeds(transcript: Transcript): boolean {
    if (this.running !== transcript) return false;
    this.hasAnswered = true;
    this.listener.awake();
    return true;
  }
}
