/** The language server of `grundy --lsp`, compiled to JavaScript, on Node's standard streams. */

import { serve } from 'teavm/grundy.js';
import { Message, StreamMessageReader } from 'vscode-languageserver-protocol/node';
import { disk } from './disk.ts';

function send(json: string): void {
  process.stdout.write(`Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`);
}

const server = serve({ ...disk, send });
let isShutDown = false;

function leave(): void {
  process.stdout.write('', () => process.exit(isShutDown ? 0 : 1));
}

function receive(message: Message): void {
  server.receive(JSON.stringify(message));
  isShutDown ||= Message.isRequest(message) && message.method === 'shutdown';
  if (Message.isNotification(message) && message.method === 'exit') leave();
}

const reader = new StreamMessageReader(process.stdin);
// The reader keeps the text that it could not parse, and the server's answer is the same for any such text.
reader.onError(() => server.receive(''));
reader.listen(receive);
process.once('beforeExit', leave);
