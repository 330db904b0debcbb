/** Starts the service worker, says what works offline, and offers a new version when the host has one. */

import { byId } from '../dom.ts';
import { inform } from '../notices.ts';
import type { Request } from './messages.ts';

function ask(worker: ServiceWorker, request: Request): Promise<string[]> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<string[]>) => resolve(data);
    worker.postMessage(request, [port2]);
  });
}

function offerUpdates(registration: ServiceWorkerRegistration): void {
  const offer = () => {
    const { waiting } = registration;
    if (!waiting || !navigator.serviceWorker.controller) return;
    inform('update', 'A new version of this page is ready.', {
      label: 'Reload',
      perform: () => void ask(waiting, 'take_over'),
    });
  };
  const watch = () => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
}

export class Offline {
  private readonly state = byId('offline-state', HTMLElement);
  private readonly keepAll = byId('keep-offline', HTMLButtonElement);
  private isStarted = false;

  constructor() {
    this.keepAll.addEventListener('click', () => void this.fetchMissing());
  }

  async start(): Promise<void> {
    if (this.isStarted) return;
    this.isStarted = true;
    try {
      const { serviceWorker } = navigator;
      let { controller } = serviceWorker;
      serviceWorker.addEventListener('controllerchange', () => {
        // This tab's code must not go on with the files of a newer version.
        if (controller) location.reload();
        controller = serviceWorker.controller;
        void this.refresh();
      });
      offerUpdates(await serviceWorker.register('service-worker.js'));
      await this.refresh();
    } catch {
      this.state.textContent =
        'The page cannot be kept for use offline. That needs HTTPS, and a browser that allows it.';
      await this.refresh();
    }
  }

  async refresh(): Promise<void> {
    const missing = await this.missing();
    if (!missing) return;
    this.keepAll.hidden = missing.length === 0;
    this.state.textContent =
      missing.length === 0
        ? 'Everything works offline.'
        : 'The page works offline. The prover and the graph layout are large, so each is kept once you have used it.';
  }

  private async missing(): Promise<string[] | undefined> {
    const controller = 'serviceWorker' in navigator ? navigator.serviceWorker.controller : null;
    return controller ? ask(controller, 'missing') : undefined;
  }

  private async fetchMissing(): Promise<void> {
    this.state.textContent = 'Downloading…';
    await Promise.allSettled(((await this.missing()) ?? []).map((path) => fetch(path)));
    await this.refresh();
    if (!this.keepAll.hidden)
      this.state.textContent = 'Not everything could be kept. Check the connection and the storage.';
  }
}
