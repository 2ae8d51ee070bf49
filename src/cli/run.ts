import { CommanderError } from 'commander';
import { InputError } from '../model/errors.ts';
import { Exit } from './exit.ts';
import { print, printError } from './output.ts';
import { makeProgram } from './program.ts';

/** Runs a command line, and turns whatever comes of it into output and an exit status. */
export async function run(args: readonly string[]): Promise<Exit> {
  let exit = Exit.Done;
  const program = makeProgram((answer, { json }) => {
    print(json ? JSON.stringify(answer.json, null, 2) : answer.lines.join('\n'));
    exit = answer.exit;
  });
  try {
    await program.parseAsync(args, { from: 'user' });
    return exit;
  } catch (error) {
    // Commander has printed its message, or the help.
    if (error instanceof CommanderError) return error.exitCode === 0 ? Exit.Done : Exit.BadInput;
    if (error instanceof InputError) {
      printError(error.message);
      return Exit.BadInput;
    }
    printError('This is a bug in apnap. Please report it, with the command and its files.');
    printError((error instanceof Error && error.stack) || String(error));
    return Exit.Fault;
  }
}
