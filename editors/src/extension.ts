/** Joins VS Code to the language server, and gives it the command to run a file. */

import { homedir } from 'node:os';
import { basename } from 'node:path';
import * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { callFor } from './runner.ts';

let client: LanguageClient | undefined;

async function runFile(context: vscode.ExtensionContext, uri: vscode.Uri | undefined): Promise<void> {
  const chosen = uri ?? vscode.window.activeTextEditor?.document.uri;
  if (!chosen) throw new Error('Open a grundy script first.');
  if (!vscode.workspace.isTrusted) throw new Error('A script can be run only in a folder that you trust.');
  // This asks for a name if the text has none, and gives nothing if the user declines.
  const file = chosen.scheme === 'untitled' ? await vscode.workspace.save(chosen) : chosen;
  if (!file) return;
  // The script may use the others.
  for (const document of vscode.workspace.textDocuments) {
    const isDue = document.languageId === 'grundy' && document.isDirty && !document.isUntitled;
    if (isDue && !(await document.save())) throw new Error(`${document.fileName} could not be saved.`);
  }
  // A task would read this as a variable, and cmd.exe, which runs any batch file, the others as its own signs.
  const unsafe = (process.platform === 'win32' ? /\$\{|[&%^!]/ : /\$\{/).exec(file.fsPath);
  if (unsafe) throw new Error(`A file with ${unsafe[0]} in its path cannot be run from here. Run it in a terminal.`);

  const setting = vscode.workspace.getConfiguration('grundy', file).get('path', '');
  const call = callFor(file.fsPath, setting, process.env.PATH ?? '', context.asAbsolutePath('run.js'));
  const task = new vscode.Task(
    { type: 'process' },
    vscode.workspace.getWorkspaceFolder(file) ?? vscode.TaskScope.Workspace,
    basename(file.fsPath) + (call.isInstalled ? '' : ' (without Java)'),
    'grundy',
    // A window with no folder allows no other working folder. A script's paths are relative to the script anyway.
    new vscode.ProcessExecution(call.program, call.args, { cwd: homedir(), env: call.env }),
    [],
  );
  task.presentationOptions = { clear: true, echo: false, showReuseMessage: false };
  await vscode.tasks.executeTask(task);
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  // A script may read a data file of any name.
  const files = vscode.workspace.createFileSystemWatcher('**/*');
  context.subscriptions.push(
    files,
    vscode.commands.registerCommand('grundy.runFile', (uri?: vscode.Uri) =>
      runFile(context, uri).catch((failure: Error) => void vscode.window.showErrorMessage(failure.message)),
    ),
  );
  client = new LanguageClient(
    'grundy',
    { module: context.asAbsolutePath('server.js'), transport: TransportKind.stdio },
    {
      documentSelector: ['file', 'untitled'].map((scheme) => ({ scheme, language: 'grundy' })),
      synchronize: { fileEvents: files },
    },
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
