/** What every subcommand has: help with an example, and `--json`. */
import type { Command } from 'commander';
import type { OutputOptions } from './options.ts';
import type { CommandOutput } from './output.ts';

export type Deliver = (answer: CommandOutput, options: OutputOptions) => void;

export function withHelp(command: Command, example: string): Command {
  const path = [command.parent?.parent, command.parent, command].flatMap(
    (one) => one?.name() ?? [],
  );
  return command
    .addHelpText('after', `\nExample:\n  apnap ${example}`)
    .showHelpAfterError(`Run "${path.join(' ')} --help" for its arguments and options.`);
}

export function subcommand(
  parent: Command,
  name: string,
  summary: string,
  example: string,
): Command {
  const command = parent.command(name).description(summary);
  return withHelp(command, example).option('--json', 'print one JSON document');
}
