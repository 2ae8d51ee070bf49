import { parseReplay, rerun, type Replay, type Rerun } from '../../sim/index.ts';
import { Exit } from '../exit.ts';
import type { Answer } from '../output.ts';
import { labelOf, readText } from '../read-text.ts';
import { NARRATED, narrate } from './narrate.ts';

const MOST_MEGABYTES = 50;

export async function replay(path: string): Promise<Answer> {
  const saved = parseReplay(await readText(path, MOST_MEGABYTES), labelOf(path));
  const again = rerun(saved, { hears: NARRATED });
  const { game, seed, first, bots } = saved;
  const { reproduced, error, result, events } = again;
  const recordedError = saved.error.message;
  return {
    exit: error ? Exit.Fault : Exit.Done,
    json: {
      game,
      seed,
      first,
      bots,
      reproduced,
      error: error?.message ?? null,
      recordedError,
      result,
      events,
    },
    lines: [
      `Game ${game}, with the seed ${seed}. Player ${first} goes first.`,
      ...bots.map((bot, seat) => `Player ${seat} is played by ${bot}.`),
      ...events.flatMap(narrate),
      '',
      ...describeEnd(saved, again),
    ],
  };
}

function describeEnd(saved: Replay, { reproduced, error, result }: Rerun): string[] {
  const recorded = `The recorded error was: ${saved.error.message}`;
  if (error) {
    const trace = error.stack?.includes(error.message) ? error.stack : error.message;
    if (reproduced) return ['The game failed again, with the recorded error:', trace];
    return [recorded, 'The game now fails with another error:', trace];
  }
  const { winner, reason } = result!;
  const ending = winner === null ? 'nobody won' : `player ${winner} won`;
  return [recorded, `The game no longer fails: ${ending} (${reason}).`];
}
