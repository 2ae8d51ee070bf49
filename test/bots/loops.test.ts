/** Loops of real cards. What each can do follows from its cards' text. */
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { heuristicBot } from '../../src/bots/heuristic/index.ts';
import { searchBot } from '../../src/bots/search/index.ts';
import { bundledCards, resolveDeck } from '../../src/cards/index.ts';
import { parseDeck } from '../../src/decks/index.ts';
import { playOut } from '../../src/engine/play-out.ts';
import { readCardFile } from '../support/card-file.ts';
import { describeShared, sharedPath } from '../support/shared.ts';
import { tableAt } from './position.ts';

describeShared('loops', () => {
  let pool;
  beforeAll(async () => {
    pool = bundledCards().with(await readCardFile(sharedPath('data/cards/oracle-pool.jsonl.gz')));
  }, 60_000);

  /** A has the permanents and the hand, and plays first. */
  function play(battlefield, hand, { turns = 1, B = 'battlefield: [3 Craw Wurm]', bot } = {}) {
    let decisions = 0;
    const counted = (player) => ({
      decide: (situation) => {
        if (situation.count > 1) decisions++;
        return player.decide(situation);
      },
    });
    const setup = `
      A: { battlefield: [${battlefield}], hand: [${hand}], library: [30 Plains] }
      B: { ${B}, library: [30 Plains] }`;
    const bots = [counted(bot ?? heuristicBot()), heuristicBot()];
    const {
      result,
      players,
      battlefield: end,
    } = tableAt(setup, bots, [], pool).playTurns(turns, 0);
    const own = end.filter(({ controller }) => controller === 0);
    const tokens = own.filter(({ kind }) => kind === 'token').length;
    return { result, decisions, tokens, own, life: players[0].life };
  }

  const WON = { winner: 0, reason: 'life' };

  test.each([
    ['a "may"', 'Felidar Guardian, 4 Plains', 'Felidar Guardian'],
    ['"up to one target"', 'Restoration Angel, 4 Plains', 'Icewind Stalwart'],
    ['a free ability', 'Safehold Elite, Vizier of Remedies, Viscera Seer', ''],
  ])('a loop of %s that gains nothing is left', (_, battlefield, hand) => {
    const { result, decisions } = play(battlefield, hand);
    expect(result).toBeNull();
    expect(decisions).toBeLessThan(30);
  });

  test('a loop of targets that must be chosen is left, even at a loss', () => {
    const cards = [
      {
        name: 'Restless Ox',
        mana_cost: '{1}',
        type_line: 'Creature — Ox',
        power: '4',
        toughness: '4',
        oracle_text:
          "When this creature enters, exile target creature you control, then return it to the battlefield under its owner's control.",
      },
    ];
    const setup =
      'A: { battlefield: [Plains, { card: Hill Giant, counters: { +1/+1: 3 } }], hand: [Restless Ox] }';
    const view = tableAt(setup, [heuristicBot(), heuristicBot()], cards).playTurns(1, 0);
    expect(view.result).toBeNull();
    expect(view.battlefield.map(({ name }) => name)).toContain('Restless Ox');
    expect(view.battlefield.find(({ name }) => name === 'Hill Giant').power).toBe(3);
  });

  test.each([
    ['damage by a trigger', 'Felidar Guardian, Impact Tremors, 4 Plains', 'Felidar Guardian'],
    ['damage by a sacrifice', 'Murderous Redcap, Vizier of Remedies, Viscera Seer', ''],
    ['hasty copies', '"Kiki-Jiki, Mirror Breaker", Pestermite, Craw Wurm', ''],
    ['copies that blink', '"Kiki-Jiki, Mirror Breaker", Restoration Angel', ''],
    ['counters', 'Spike Feeder, Archangel of Thune', ''],
    ['mana', "Kitchen Finks, Vizier of Remedies, Ashnod's Altar", 'Walking Ballista'],
  ])('a loop of %s wins in that turn', (_, battlefield, hand) => {
    const { result, decisions } = play(battlefield, hand);
    expect(result).toEqual(WON);
    expect(decisions).toBeLessThan(400);
  });

  test('a loop that mills is aimed at the opponent', () => {
    const { result } = play('Safehold Elite, Vizier of Remedies, Altar of Dementia', '', {
      turns: 2,
    });
    expect(result).toEqual({ winner: 0, reason: 'library' });
  });

  test.each([
    ['a trigger', 'Ivy Lane Denizen, Scurry Oak, 2 Forest', 'Grizzly Bears', 50],
    ['an activation', 'Midnight Guard, 3 Forest', 'Presence of Gond', 70],
    ['a doubling', '"Krenko, Mob Boss", Intruder Alarm', '', 200],
  ])('tokens from %s stop at enough, and win the next turn', (_, battlefield, hand, most) => {
    const { result, tokens } = play(battlefield, hand, { turns: 3 });
    expect(result).toEqual(WON);
    expect(tokens).toBeLessThan(most);
  });

  test('enough is more against more life and more blockers', () => {
    const B = 'life: 60, battlefield: [100 Wall of Stone]';
    const end = play('Scurry Oak, Ivy Lane Denizen, 2 Forest', 'Grizzly Bears', { turns: 3, B });
    expect(end.result).toEqual(WON);
    expect(end.tokens).toBeLessThan(220);
  });

  test('a loop of life stops at a safe total, and keeps its creature', () => {
    const { life, own } = play('Spike Feeder, "Heliod, Sun-Crowned", Grizzly Bears', '');
    expect(life).toBeGreaterThan(60);
    expect(life).toBeLessThan(200);
    expect(own.map(({ name }) => name)).toContain('Spike Feeder');
  });

  test.each([
    'Spike Feeder, Grizzly Bears',
    'Murderous Redcap, Viscera Seer',
    'Kitchen Finks, Carrion Feeder',
  ])('with only %s, nothing is spent on a loop', (battlefield) => {
    const { life, own } = play(battlefield, '');
    expect(life).toBe(20);
    expect(own).toHaveLength(2);
  });

  test('many triggers at once are not taken for a loop', () => {
    const B = 'life: 60, battlefield: [60 Savannah Lions]';
    const { result } = play('Blood Artist, 4 Plains, 2 Mountain', 'Pyroclasm', { B });
    expect(result).toEqual(WON);
  });

  test('no tokens are made that would end the game at a limit', () => {
    const doublers = '4 Doubling Season, 4 Parallel Lives, 4 Anointed Procession';
    const { result, tokens } = play(`${doublers}, 9 Plains`, 'Secure the Wastes', { turns: 3 });
    expect(result).toBeNull();
    expect(tokens).toBeLessThan(2000);
  });

  test('search sees a loop through, with few searches', () => {
    let worlds = 0;
    const search = searchBot();
    const bot = {
      decide: (situation) => {
        const sample = (seed) => (worlds++, situation.sample(seed));
        return search.decide(Object.create(situation, { sample: { value: sample } }));
      },
    };
    const { result } = play('Murderous Redcap, Vizier of Remedies, Viscera Seer', '', { bot });
    expect(result).toEqual(WON);
    expect(worlds).toBeLessThan(10);
  });

  describe.each([
    ['optional-loop', 400],
    ['winning-loop', 3000],
    ['long-replay', 1500],
    ['token-doublers', 1500],
  ])('%s against itself', (name, mostDecisions) => {
    const games = (count, bot) => {
      const text = readFileSync(new URL(`../cases/games/${name}.txt`, import.meta.url), 'utf8');
      const deck = resolveDeck(parseDeck(text), pool);
      return Array.from({ length: count }, (_, seed) =>
        playOut({ decks: [deck, deck], seed }, [bot(), bot()]),
      );
    };

    test.each([
      ['heuristic', 10, heuristicBot],
      ['search', 1, () => searchBot()],
    ])(
      '%s wins its games in few turns and decisions',
      (_, count, bot) => {
        const played = games(count, bot);
        const mean = (figure) => played.reduce((sum, game) => sum + game[figure], 0) / count;
        expect(played.filter(({ result }) => result.winner === null)).toEqual([]);
        expect(mean('turns')).toBeLessThan(45);
        expect(mean('decisions')).toBeLessThan(mostDecisions);
      },
      60_000,
    );
  });
});
