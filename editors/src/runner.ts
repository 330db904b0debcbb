/** Chooses what runs a script. */

import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** A program and its arguments, for which no shell is needed. */
export interface Call {
  readonly program: string;
  readonly args: string[];
  readonly env: Record<string, string>;
  readonly isInstalled: boolean;
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return isAbsolute(path) && statSync(path).isFile();
  } catch {
    return false;
  }
}

/** It throws a message for the user if the setting is wrong, and never runs anything in its place. */
export function callFor(file: string, setting: string, searchPath: string, bundled: string): Call {
  if (setting && !isProgram(setting)) {
    throw new Error(`The setting grundy.path must be the full path of a program, but it is "${setting}".`);
  }
  const name = process.platform === 'win32' ? 'grundy.bat' : 'grundy';
  const installed = [setting, ...searchPath.split(delimiter).map((folder) => join(folder, name))].find(isProgram);
  return installed
    ? { program: installed, args: [file], env: {}, isInstalled: true }
    : { program: process.execPath, args: [bundled, file], env: { ELECTRON_RUN_AS_NODE: '1' }, isInstalled: false };
}
