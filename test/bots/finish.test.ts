import { beforeAll, expect, test } from 'vitest';
import { bundledCards } from '../../src/cards/index.ts';
import { readCardFile } from '../support/card-file.ts';
import { describeShared, sharedPath } from '../support/shared.ts';
import { turnPlayer } from './position.ts';

describeShared('the search for a win within the turn', () => {
  let pool;
  beforeAll(async () => {
    pool = bundledCards().with(await readCardFile(sharedPath('data/cards/oracle-pool.jsonl.gz')));
  });
  const storm = (life) => `
    A: { battlefield: [2 Mountain], hand: [Grapeshot, 4 Pyretic Ritual], library: [30 Mountain] }
    B: { life: ${life}, library: [30 Forest] }`;

  test.each(['practised', 'search'])('%s casts spells for their storm count alone', (bot) => {
    expect(turnPlayer(bot, [], () => pool)(storm(5)).winner).toBe(0);
  });

  test.each(['practised', 'search'])('%s keeps them if that would fall short', (bot) => {
    expect(turnPlayer(bot, [], () => pool)(storm(15)).A.graveyard).not.toContain('Pyretic Ritual');
  });
});
