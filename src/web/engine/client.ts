import type { Turn } from '../play/turn.ts';
import { problemOf, worded } from './faults.ts';
import { Failure, Interpreter } from './interpreter.ts';
import type { Engine, Files, Format, Listener, Outcome, Range, Script, Status } from './protocol.ts';

const MILLISECONDS_A_BATCH = 30;

/** A worker in which the script has been run as far as the outcome with the id `last`. */
interface Keeper {
  readonly interpreter: Interpreter;
  readonly last: number;
}

/**
 * One run. Its results live in a worker, which may be busy with a later statement or have been ended. The script is
 * then run again in another, as far as its latest result, and the games' moves are made again.
 */
class Run {
  private readonly moves: { id: number; line: string; turn: string }[] = [];
  /** The games in which the engine, with other things in its memos, has replied otherwise the second time. */
  private readonly astray = new Set<number>();
  private keeper: Keeper | undefined;
  private asked: Promise<unknown> = Promise.resolve();
  private isClosed = false;
  private lastTold = -1;

  constructor(
    private readonly script: Script,
    private readonly files: Files,
    private readonly first: Interpreter,
  ) {}

  async start(listener: Listener): Promise<Status> {
    const batch: Outcome[] = [];
    const flush = () => batch.length > 0 && listener.outcomes(batch.splice(0));
    const timer = setInterval(flush, MILLISECONDS_A_BATCH);
    let statement: Range | undefined;
    this.first.onNews = (news) => {
      if (news.type === 'started') statement = news.statement;
      else if (news.type === 'progress') listener.progress({ ...news, statement });
      else batch.push(news);
      if ('id' in news) this.lastTold = news.id;
    };
    try {
      const status = await this.first.call('run', this.script, this.files, -1);
      this.first.onNews = () => undefined;
      this.keeper ??= { interpreter: this.first, last: Infinity };
      return status;
    } catch (failure) {
      const problem = problemOf(failure, statement);
      batch.push(problem);
      return problem.kind === 'interrupt' ? 'interrupted' : problem.kind;
    } finally {
      clearInterval(timer);
      flush();
    }
  }

  save(id: number, format: Format): Promise<Uint8Array<ArrayBuffer>> {
    return this.ask(id, (keeper) => keeper.call('save', id, format));
  }

  act(id: number, line: string): Promise<Turn> {
    return this.ask(id, async (keeper) => {
      if (this.astray.has(id))
        throw new Failure('refusal', 'this game cannot go on; run the script to start it afresh');
      const turn = await keeper.call('act', id, line);
      this.moves.push({ id, line, turn });
      return JSON.parse(turn) as Turn;
    });
  }

  stop(): void {
    for (const interpreter of [this.first, this.keeper?.interpreter]) {
      if (!interpreter?.isIdle) interpreter?.stop();
    }
  }

  /** Gives a worker that the next run can have, if there is one. */
  close(): Interpreter | undefined {
    this.isClosed = true;
    this.stop();
    if (this.keeper?.interpreter !== this.first) this.keeper?.interpreter.stop();
    return this.first.isAlive ? this.first : undefined;
  }

  /** One question at a time, since the next may need another keeper. */
  private ask<T>(id: number, question: (keeper: Interpreter) => Promise<T>): Promise<T> {
    const answer = this.asked.then(async () => {
      if (this.isClosed) throw new Failure('stopped');
      return question(await this.holding(id));
    });
    this.asked = answer.catch(() => undefined);
    return answer;
  }

  private async holding(id: number): Promise<Interpreter> {
    if (!this.keeper?.interpreter.isAlive || this.keeper.last < id) {
      this.keeper?.interpreter.stop();
      const interpreter = new Interpreter();
      this.keeper = { interpreter, last: this.lastTold };
      await interpreter.call('run', this.script, this.files, this.lastTold);
      for (const move of this.moves) {
        const turn = await interpreter.call('act', move.id, move.line).catch(() => undefined);
        if (!interpreter.isAlive) break;
        if (turn !== move.turn) this.astray.add(move.id);
      }
    }
    return this.keeper.interpreter;
  }
}

export function createEngine(): Engine {
  let spare: Interpreter | undefined = new Interpreter();
  let latest: Run | undefined;
  const ask = <T>(question: (run: Run) => Promise<T>) =>
    worded(latest ? question(latest) : Promise.reject(new Error('nothing has been run')));
  return {
    run(script, files, listener) {
      const idle = latest?.close() ?? spare;
      spare = undefined;
      latest = new Run(script, files, idle?.isAlive ? idle : new Interpreter());
      return latest.start(listener);
    },
    stop: () => latest?.stop(),
    export: (id, format) => ask((run) => run.save(id, format)),
    act: (id, line) => ask((run) => run.act(id, line)),
    decode(name, bytes) {
      const interpreter = new Interpreter();
      return worded(interpreter.call('decode', name, bytes)).finally(() => interpreter.stop());
    },
  };
}
