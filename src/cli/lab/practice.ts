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
import { practiceGames, practiceMatch, practise } from '../../sim/practice.ts';
import { engineVersion } from '../../sim/version.ts';
import { startProgress } from '../progress.ts';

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

/** The match with what `search` has learned of its decks. The cache only saves time, so it may fail. */
export async function practised(
  match: Match,
  asked: number | undefined,
  signal?: AbortSignal,
): Promise<Match> {
  const usual = practiceGames(match);
  const games = usual === 0 ? 0 : (asked ?? usual);
  if (games === 0) return match;
  const path = pathFor(match, games);
  let practice: Practice | undefined = await readFile(path, 'utf8')
    .then((text) => v.parse(STORED, JSON.parse(text)))
    .catch(() => undefined);
  if (practice !== undefined) return { ...match, practice };
  const progress = await startProgress(games, 'practice games');
  practice = await practise(match, { games, signal, onProgress: progress?.update }).finally(
    progress?.stop,
  );
  if (practice === undefined) return match;
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeWhole(path, JSON.stringify(practice)))
    .catch(() => undefined);
  return { ...match, practice };
}
