import { Console } from 'node:console';
import type { Exit } from './exit.ts';

/** What a command found. The caller prints one of its two forms. */
export interface CommandOutput {
  readonly exit: Exit;
  readonly json: unknown;
  /** For people. */
  readonly lines: readonly string[];
}

/** Control codes other than tab and line feed, and the marks that reorder text. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;

/** Names and paths come from users. The escapes are JSON's, so a JSON text keeps its meaning. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (code) => {
    return `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** For a command whose output is a protocol, which what a user's bot prints must not get into. */
export function reserveOutput(): void {
  globalThis.console = new Console(process.stderr);
}

export function printError(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}
