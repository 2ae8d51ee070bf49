import { Exit } from './exit.ts';
import { exitIfSignalled } from './interruption.ts';
import { tuneOptimiser } from './optimiser.ts';
import { printError } from './output.ts';
import { run } from './run.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe once it has seen enough.
  if (error.code === 'EPIPE') return;
  printError(`The output could not be written (${error.message}). Send it somewhere else.`);
  process.exit(Exit.BadInput);
});
// There is nowhere left to report this.
process.stderr.on('error', () => undefined);

tuneOptimiser();

// Calling `process.exit` would cut off output that a pipe has not yet taken.
process.exitCode = await run(process.argv.slice(2));
await exitIfSignalled();
