/** Practice before a run, with its progress bar and its cache. */
import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { writeWhole } from '../../cards/node/write-whole.ts';
import { STRIDE } from '../../bots/learned/network.ts';
import type { Practice } from '../../bots/learned/value.ts';
import { cacheFolder } from '../../cards/node/store.ts';
import { makeMatchText, type Match } from '../../sim/match.ts';
import { practiceMatch, practise } from '../../sim/practice.ts';
import { engineVersion } from '../../sim/version.ts';
import { startProgress } from '../progress.ts';
import type { Stages } from './stages.ts';

const STORED = v.object({
  cards: v.array(v.string()),
  decks: v.number(),
  weights: v.record(v.string(), v.pipe(v.array(v.number()), v.maxLength(STRIDE))),
});

function pathFor(match: Match, games: number): string {
  const all = [engineVersion(), games, makeMatchText(practiceMatch(match)), match.modules];
  const key = createHash('sha256').update(JSON.stringify(all)).digest('hex');
  return join(cacheFolder(), 'practice', `${key}.json`);
}

/** The match with what the bots have learned. The cache only saves time, so it may fail. */
export async function practised(
  match: Match,
  games: number,
  stages: Stages,
  signal?: AbortSignal,
): Promise<Match> {
  const path = pathFor(match, games);
  let practice: Practice | undefined = await readFile(path, 'utf8')
    .then((text) => v.parse(STORED, JSON.parse(text)))
    .catch(() => undefined);
  if (practice !== undefined) return { ...match, practice };
  const threads = await stages.localThreads();
  const progress = await startProgress(games, 'practice games');
  practice = await practise(match, {
    games,
    play: (text, range) =>
      threads.practise({ match: text, bots: [], modules: match.modules, range }),
    signal,
    onProgress: (played) => signal?.aborted || progress?.update(played),
  }).finally(progress?.stop);
  if (practice === undefined) return match;
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeWhole(path, JSON.stringify(practice)))
    .catch(() => undefined);
  return { ...match, practice };
}
