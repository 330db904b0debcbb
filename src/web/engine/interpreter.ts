import type { Fault, News, Reply, Services } from './messages.ts';

/** Why a worker gave no answer. */
export class Failure extends Error {
  constructor(
    readonly fault: Fault | 'stopped',
    detail = '',
  ) {
    super(detail);
  }
}

let compiled: Promise<ArrayBuffer> | undefined;

/** All workers share one download, whether or not the host allows caching. */
function downloadCore(): Promise<ArrayBuffer> {
  compiled ??= fetch(new URL('engine/grundy.wasm', document.baseURI))
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(new Error(`HTTP ${response.status}`))))
    .catch((failure: unknown) => {
      compiled = undefined;
      throw failure;
    });
  return compiled;
}

/** The page's end of a worker. */
export class Interpreter {
  onNews: (news: News) => void = () => undefined;
  private readonly worker = new Worker(new URL('engine/worker.js', document.baseURI));
  private readonly waiting: { resolve(value: unknown): void; reject(failure: Failure): void }[] = [];
  private readonly started = downloadCore().then(
    (bytes) => this.worker.postMessage(bytes),
    (failure: unknown) => this.stop(new Failure('download', String(failure))),
  );
  private end: Failure | undefined;

  constructor() {
    this.worker.addEventListener('message', ({ data }: MessageEvent<News | Reply>) => this.hear(data));
    this.worker.addEventListener('error', (event) => this.stop(new Failure('download', event.message)));
  }

  get isAlive(): boolean {
    return !this.end;
  }

  get isIdle(): boolean {
    return this.isAlive && this.waiting.length === 0;
  }

  call<Name extends keyof Services>(
    service: Name,
    ...items: Parameters<Services[Name]>
  ): Promise<ReturnType<Services[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.end) throw this.end;
      this.waiting.push({ resolve, reject });
      void this.started.then(() => this.worker.postMessage({ service, arguments: items }));
    });
  }

  stop(cause = new Failure('stopped')): void {
    this.end ??= cause;
    this.worker.terminate();
    this.waiting.splice(0).forEach((call) => call.reject(cause));
  }

  private hear(message: News | Reply): void {
    if (this.end) return;
    if (message.type === 'returned') {
      this.waiting.shift()?.resolve(message.value);
    } else if (message.type !== 'failed') {
      this.onNews(message);
    } else if (message.fault === 'refusal') {
      this.waiting.shift()?.reject(new Failure(message.fault, message.detail));
    } else {
      this.stop(new Failure(message.fault, message.detail));
    }
  }
}
