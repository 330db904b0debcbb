/** The language server of `grundy --lsp`, compiled to JavaScript, on Node's standard streams. */

import { serve } from 'teavm/grundy.js';
import { ErrorCodes, Message, Range, StreamMessageReader } from 'vscode-languageserver-protocol/node';
import { disk } from './disk.ts';

function send(json: string): void {
  process.stdout.write(`Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`);
}

const server = serve({ ...disk, send });
let isShutDown = false;

function leave(): void {
  process.stdout.write('', () => process.exit(isShutDown ? 0 : 1));
}

/** JavaScript's own errors, such as an overflow of the stack, pass by the server's `catch`. */
function answerFailure(message: Message, failure: unknown): void {
  const reason = failure instanceof RangeError ? 'the text is nested too deeply to be checked here' : String(failure);
  if (Message.isRequest(message)) {
    send(
      JSON.stringify({ jsonrpc: '2.0', id: message.id, error: { code: ErrorCodes.InternalError, message: reason } }),
    );
  } else if (Message.isNotification(message) && /^textDocument\/did(Open|Change)$/.test(message.method)) {
    // Or the mistakes of the text before would stay.
    const { uri } = (message.params as { textDocument: { uri: string } }).textDocument;
    const params = { uri, diagnostics: [{ range: Range.create(0, 0, 0, 0), source: 'grundy', message: reason }] };
    send(JSON.stringify({ jsonrpc: '2.0', method: 'textDocument/publishDiagnostics', params }));
  } else {
    console.error(failure);
  }
}

function receive(message: Message): void {
  try {
    server.receive(JSON.stringify(message));
  } catch (failure) {
    answerFailure(message, failure);
  }
  isShutDown ||= Message.isRequest(message) && message.method === 'shutdown';
  if (Message.isNotification(message) && message.method === 'exit') leave();
}

const reader = new StreamMessageReader(process.stdin);
// The reader keeps the text that it could not parse, and the server's answer is the same for any such text.
reader.onError(() => server.receive(''));
reader.listen(receive);
process.once('beforeExit', leave);
