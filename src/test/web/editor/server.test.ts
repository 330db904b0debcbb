/** One client drives both servers: the jar's, and the extension's. */

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, test, type TestContext } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as lsp from 'vscode-languageserver-protocol/node';
import { folderWith, unpackExtension } from './vsix.ts';

const JAVA = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin/java') : 'java';

const SERVERS: Record<string, [string, string[]]> = {
  'grundy --lsp': [JAVA, ['-jar', 'target/grundy.jar', '--lsp', '--stdio']],
  'the extension': [process.execPath, [join(unpackExtension(), 'server.js'), '--stdio']],
};

const folder = folderWith({
  'lib/rules.game': '\uFEFFgame Towers = take <1, 2>\r\n',
  'lib/broken.game': '\nlet a = nope\n',
});
const uriOf = (path: string) => pathToFileURL(join(folder, path)).href;
const textDocument = { uri: uriOf('main.game') };
const at = (line: number, character: number) => ({ textDocument, position: { line, character } });

async function connect(t: TestContext, [program, args]: [string, string[]]) {
  const server = spawn(program, args, {
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exit = once(server, 'exit');
  const connection = lsp.createProtocolConnection(server.stdout, server.stdin);
  t.after(() => (connection.dispose(), server.kill()));
  const published = new Map<string, lsp.Diagnostic[]>();
  connection.onNotification(lsp.PublishDiagnosticsNotification.type, (news) => {
    published.set(news.uri, news.diagnostics);
  });
  connection.listen();
  const { capabilities } = await connection.sendRequest(lsp.InitializeRequest.type, {
    processId: null,
    rootUri: null,
    capabilities: {},
  });
  await connection.sendNotification(lsp.InitializedNotification.type, {});
  const open = (text: string, uri = textDocument.uri) =>
    connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
      textDocument: { uri, languageId: 'grundy', version: 1, text },
    });
  /** Messages are answered in order, so all that was published has come before the answer to a request. */
  const diagnostics = async () => {
    await assert.rejects(connection.sendRequest('no/such/method'), { code: lsp.ErrorCodes.MethodNotFound });
    return published.get(textDocument.uri) ?? assert.fail('nothing was published');
  };
  return { connection, capabilities, exit, open, diagnostics };
}

for (const [name, call] of Object.entries(SERVERS)) {
  describe(name, () => {
    test('a mistake is shown, and goes when it is mended', async (t) => {
      const { connection, open, diagnostics } = await connect(t, call);
      await open('1\r\nprint "😀", Kayels');
      const [mistake] = await diagnostics();
      assert.deepEqual(mistake?.range, lsp.Range.create(1, 12, 1, 18));
      assert.match(String(mistake.message), /^`Kayels` is not declared\n[^]*help: did you mean `Kayles`\?/);
      await connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
        textDocument: { ...textDocument, version: 2 },
        contentChanges: [{ text: 'print Kayles' }],
      });
      assert.deepEqual(await diagnostics(), []);
    });

    test("a used file's names are completed, explained and found", async (t) => {
      const { connection, open } = await connect(t, call);
      await open('use "lib/rules.game"\nsum Towers at 3\nuse "lib/r');
      const labels = async (line: number, character: number) => {
        const list = await connection.sendRequest(lsp.CompletionRequest.type, at(line, character));
        return (list as lsp.CompletionList).items.map(({ label }) => label);
      };
      assert.deepEqual(await labels(1, 7), ['Towers']);
      assert.deepEqual(await labels(2, 10), ['rules.game']);
      assert.deepEqual(await labels(2, 5), ['lib/']);
      assert.deepEqual(await connection.sendRequest(lsp.HoverRequest.type, at(1, 6)), {
        contents: { kind: 'markdown', value: '```grundy\ngame Towers = take <1, 2>\n```' },
      });
      assert.deepEqual(await connection.sendRequest(lsp.DefinitionRequest.type, at(1, 6)), {
        uri: uriOf('lib/rules.game'),
        range: lsp.Range.create(0, 5, 0, 11),
      });
    });

    test('a mistake in a used file goes when its open text is mended', async (t) => {
      const { open, diagnostics } = await connect(t, call);
      await open('use "lib/broken.game"');
      assert.deepEqual((await diagnostics())[0]?.relatedInformation?.[0]?.location, {
        uri: uriOf('lib/broken.game'),
        range: lsp.Range.create(1, 8, 1, 12),
      });
      await open('let a = 1', uriOf('lib/broken.game'));
      assert.deepEqual(await diagnostics(), []);
    });

    test('tokens have the types of the legend', async (t) => {
      const { connection, capabilities, open } = await connect(t, call);
      await open('let a = 1 # one');
      const tokens = await connection.sendRequest(lsp.SemanticTokensRequest.type, { textDocument });
      assert.deepEqual(
        tokens?.data
          .filter((_, i) => i % 5 === 3)
          .map((i) => capabilities.semanticTokensProvider?.legend.tokenTypes[i]),
        ['keyword', 'variable', 'operator', 'number', 'comment'],
      );
    });

    test('a text that is nested too deeply is a mistake, and the server goes on', async (t) => {
      const { connection, open, diagnostics, exit } = await connect(t, call);
      await open(`${'('.repeat(999)}x${')'.repeat(999)}`);
      assert.equal((await diagnostics()).length, 1);
      await open('1');
      assert.deepEqual(await diagnostics(), []);
      await connection.sendRequest(lsp.ShutdownRequest.type);
      await connection.sendNotification(lsp.ExitNotification.type);
      assert.deepEqual(await exit, [0, null]);
    });

    test('text that is not JSON is refused, and to leave without shutdown is status 1', () => {
      const { status, stdout } = spawnSync(...call, { input: 'Content-Length: 1\r\n\r\n{', encoding: 'utf8' });
      assert.match(stdout, /^Content-Length: \d+\r\n\r\n\{.*"id":null.*"code":-32700/);
      assert.equal(status, 1);
    });
  });
}
