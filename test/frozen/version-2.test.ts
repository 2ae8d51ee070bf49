/** Files in the second version of their format. If one stops opening, mend the reader. */
import { expect, test } from 'vitest';
import { Env } from '../../src/env/index.ts';
import { parseDeck, parseReplay } from '../../src/index.ts';
import { readFrozen } from './support.ts';

test('a replay with patches holds the same game as the one without', () => {
  const [first, second] = [1, 2].map((version) => readFrozen(`${version}/replay.json`));
  expect([first, second].map((text) => JSON.parse(text).version)).toEqual([1, 2]);
  expect(parseReplay(second)).toEqual(parseReplay(first));
});

test('an episode, in its first version, opens where it stood and is played to its end', () => {
  const { episode, view, actions } = JSON.parse(readFrozen('2/episode.json.br'));
  expect(JSON.parse(episode)).toMatchObject({ format: 'apnap-episode', version: 1 });
  const decks = [parseDeck('20 Forest'), parseDeck('20 Forest')];
  const env = Env.create({ decks, opponent: 'heuristic' });
  let step = env.load(episode);
  const withoutAbilities = (key, value) => (key === 'abilities' ? undefined : value);
  expect(env.view(0)).toMatchObject(JSON.parse(JSON.stringify(view, withoutAbilities)));
  expect(env.actions).toEqual(actions);
  expect(step.observation.events.some(Boolean)).toBe(true);
  while (!step.terminated) step = env.step(env.actions.length - 1);
  expect(env.result.reason).toBe('life');
});
