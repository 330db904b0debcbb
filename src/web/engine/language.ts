import { Interpreter } from './interpreter.ts';
import type { LanguageServer } from './protocol.ts';

export function createLanguageServer(): LanguageServer {
  const interpreter = new Interpreter();
  const handlers = new Set<(message: string) => void>();
  return {
    send(message) {
      interpreter
        .call('receive', message)
        .then((answers) => answers.forEach((answer) => handlers.forEach((handler) => handler(answer))), console.warn);
    },
    subscribe: (handler) => handlers.add(handler),
    unsubscribe: (handler) => handlers.delete(handler),
    setFiles(files) {
      interpreter.call('setFiles', files).catch(console.warn);
    },
  };
}
