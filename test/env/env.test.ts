import { describe, expect, test } from 'vitest';
import { botNamed } from '../../src/bots/index.ts';
import { bundledCards, resolveDeck } from '../../src/cards/index.ts';
import { botRandom, playOut } from '../../src/engine/index.ts';
import { Env, EnvBatch, trajectories } from '../../src/env/index.ts';
import { partOf } from '../../src/env/observation/observation.ts';
import { Game, IllegalActionError, InputError, parseDeck } from '../../src/index.ts';
import { DECKS, bytes, isOver, pick, pileDecks, rows } from './support.ts';

/** Plays on to the end, and returns the last step and each seat's rewards in all. */
function finish(env, seed = 0) {
  const random = botRandom(seed, 5);
  let step = env.current();
  const totals = [...step.rewards].fill(0);
  let steps = 0;
  for (; !isOver(step); steps++) {
    step = env.step(pick(step.observation, random));
    step.rewards.forEach((reward, seat) => (totals[seat] += reward));
  }
  return { ...step, totals, steps };
}

function started(options, seed = 0) {
  const env = Env.create({ decks: DECKS, ...options });
  env.reset(seed);
  return env;
}

test.each([2, 3, 32])('with %i actions, the pages hold every option of every decision', (slots) => {
  let most = 0;
  for (let seed = 0; seed < 8; seed++) {
    const setup = { decks: pileDecks(seed), fullControl: seed === 1 ? [0] : [] };
    const env = started({ ...setup, maxOptions: slots, maxSteps: 1e6 }, seed);
    const twin = Game.start({ ...setup, seed, quick: true });
    const random = botRandom(seed, 0);
    while (twin.pending && twin.view(0).turn < 25) {
      const { player, kind } = twin.pending;
      const options = twin
        .world()
        .legalActions()
        .map((option) => twin.pending.options[option]);
      const pages = options.length <= slots ? 1 : Math.ceil(options.length / (slots - 1));
      const turnPage = () => env.step(env.actions.length);
      const offered = [];
      for (let page = 0; page < pages; page++) {
        offered.push(...env.actions);
        const legal = env.observe(player).mask.lastIndexOf(1) + 1;
        expect(legal).toBe(env.actions.length + Number(pages > 1));
        if (pages > 1) turnPage();
      }
      expect(JSON.stringify(offered)).toBe(JSON.stringify(options));
      let choice = kind === 'mulligan' ? 0 : random.below(options.length);
      twin.apply(player, options[choice]);
      for (; choice >= env.actions.length; turnPage()) choice -= env.actions.length;
      env.step(choice);
      most = Math.max(most, options.length);
    }
    expect(env.view(0)).toEqual(twin.view(0));
  }
  // A creature type is chosen from hundreds.
  expect(most).toBeGreaterThan(200);
});

describe('rewards', () => {
  test('are 1 for the winner and -1 for the loser', () => {
    const env = started({});
    const { totals, terminated, truncated, observation } = finish(env);
    expect(totals).toEqual(env.result.winner === 0 ? [1, -1] : [-1, 1]);
    expect([terminated, truncated, observation.mask.includes(1)]).toEqual([true, false, false]);
  });

  test('reach each of four players once', () => {
    const env = started({ decks: [...DECKS, ...DECKS] });
    const { totals } = finish(env);
    expect(totals).toEqual([0, 1, 2, 3].map((seat) => (seat === env.result.winner ? 1 : -1)));
  });

  test('with shaping pay for a lead at once, and come to the same sum', () => {
    const burn = parseDeck('20 Mountain\n20 Lightning Bolt');
    const env = started({ decks: [burn, burn], first: 0, shaping: { life: 0.125 } }, 1);
    const take = (wanted) => {
      const index = env.actions.findIndex((action) =>
        wanted.includes(action.player ?? action.type),
      );
      return env.step(index).rewards;
    };
    for (const wanted of ['keep', 'keep', 'play', 'cast']) expect(take([wanted])[0]).toBe(0);
    expect([...take([1])]).toEqual([0.375, -0.375]);
    expect(finish(env).totals[0] + 0.375).toBe(env.result.winner === 0 ? 1 : -1);
  });

  test('end the episode when the caller is out, though the bots are not', () => {
    const env = started({
      decks: [parseDeck('8 Forest'), DECKS[0], ...DECKS],
      opponent: 'heuristic',
    });
    const { totals, terminated } = finish(env);
    expect([totals[0], terminated, env.result]).toEqual([-1, true, null]);
  });
});

test('a limit truncates, and is no loss', () => {
  const bySteps = finish(started({ maxSteps: 10 }));
  expect(bySteps).toMatchObject({ steps: 10, terminated: false, truncated: true, totals: [0, 0] });
  const byTurns = finish(started({ maxTurns: 3, opponent: 'random' }));
  expect(byTurns).toMatchObject({ terminated: false, truncated: true, totals: [0, 0] });
  expect(rows(byTurns.observation, 'globals')[0].turn).toBe(4);
});

test('a bad action throws and changes nothing, or with "ignore" only uses up a step', () => {
  expect(() => Env.create({ decks: DECKS }).step(0)).toThrow(/reset/);
  const env = started({ maxSteps: 1 });
  const before = bytes(env.observe(0));
  expect(() => env.step(2)).toThrow(IllegalActionError);
  for (const action of [-1, 32, 0.5, NaN, '0']) expect(() => env.step(action)).toThrow(InputError);
  expect(bytes(env.observe(0)).equals(before)).toBe(true);
  env.step(0);
  expect(() => env.step(0)).toThrow(/episode is over/);
  const lenient = started({ illegal: 'ignore', maxSteps: 2 });
  lenient.step(2);
  expect(bytes(lenient.observe(0)).equals(before)).toBe(true);
  expect(lenient.step(2).truncated).toBe(true);
});

test.each([
  [{ decks: [DECKS[0]] }, /2 to 16 decks/],
  [{ decks: [DECKS[0], []] }, /Seat 1 has no deck/],
  [{ opponent: 'clever' }, /no bot "clever"/],
  [{ maxOptions: 1 }, /maxOptions.*from 2/],
  [{ maxObjects: 33 }, /maxObjects.*from 34/],
  [{ shaping: { lives: 1 } }, /no weight "lives"/],
  [{ first: 2 }, /no player 2/],
])('bad options are refused at once: %#', (options, message) => {
  expect(() => Env.create({ decks: DECKS, ...options })).toThrow(message);
});

test('each episode draws from the decks of a seat, and follows from the last seed', () => {
  const decks = [['40 Forest', '41 Forest', '42 Forest'].map((text) => parseDeck(text)), DECKS[0]];
  const sizes = (seed) => {
    const env = started({ decks }, seed);
    return Array.from(
      { length: 20 },
      () => rows(env.reset() && env.observe(0), 'players')[0].librarySize,
    );
  };
  expect(new Set(sizes(1))).toEqual(new Set([33, 34, 35]));
  expect(sizes(1)).toEqual(sizes(1));
  expect(sizes(1)).not.toEqual(sizes(2));
});

describe('an opponent', () => {
  /** What it does depends on all that it has been asked. */
  const counting = () => {
    let asked = 0;
    return { decide: ({ kind, count }) => (kind === 'mulligan' ? 0 : ++asked % count) };
  };

  test.each(['heuristic', 'random', counting])(
    'plays a fork as it does the game: %s',
    (opponent) => {
      const env = started({ opponent }, 3);
      const random = botRandom(0, 0);
      while (env.view(0).turn < 7) env.step(pick(env.observe(0), random));
      const ends = [env.fork(), env.fork().fork(), env].map((one) =>
        bytes(finish(one).observation),
      );
      expect(ends.map((end) => end.equals(ends[2]))).toEqual([true, true, true]);
    },
  );

  test('can sample worlds to search', () => {
    const turns = [];
    const opponent = () => ({
      decide(situation) {
        const bots = [botNamed('random')(), botNamed('random')()];
        const after = situation.sample(1)?.playOn(bots, 2);
        if (after) turns.push(after.turn - situation.view().turn);
        return 0;
      },
    });
    finish(started({ opponent, maxTurns: 4 }));
    expect(new Set(turns)).toEqual(new Set([2]));
  });

  test('that throws leaves the environment as it was', () => {
    let isBroken = true;
    const opponent = () => ({ decide: () => (isBroken ? -1 : 0) });
    const env = started({ opponent, first: 0 });
    const before = bytes(env.observe(0));
    expect(() => env.step(0)).toThrow(/chose -1/);
    expect(bytes(env.observe(0)).equals(before)).toBe(true);
    isBroken = false;
    expect(rows(env.step(0).observation, 'globals')[0].turn).toBe(1);
  });
});

describe('a batch', () => {
  const options = { decks: DECKS, opponent: 'random', maxTurns: 18 };

  test('equals single environments, from one episode into the next', () => {
    const batch = EnvBatch.create(3, options);
    const envs = [0, 1, 2].map((index) => started(options, 10 + index));
    const random = botRandom(0, 0);
    let all = batch.reset(10);
    let ends = 0;
    while (ends < 8) {
      const actions = envs.map((env, index) => {
        const step = env.current();
        expect(bytes(partOf(all.observation, index, 3)).equals(bytes(step.observation))).toBe(true);
        expect([all.rewards[2 * index], all.terminated[index], all.truncated[index]]).toEqual([
          step.rewards[0],
          Number(step.terminated),
          Number(step.truncated),
        ]);
        const action = pick(step.observation, random);
        ends += Number(isOver(step));
        if (isOver(step)) env.reset();
        else env.step(action);
        return action;
      });
      all = batch.step(actions);
    }
  });

  test('takes no action when one is bad', () => {
    const batch = EnvBatch.create(2, options);
    const before = bytes(batch.reset(0).observation);
    expect(() => batch.step([0, 9])).toThrow(/environment 1/);
    expect(() => batch.step([0])).toThrow(/need 2 actions/);
    expect(bytes(batch.reset(5, [0, 0]).observation).equals(before)).toBe(true);
  });
});

test("a trajectory is the bots' game, and an environment plays it again", () => {
  const options = { decks: DECKS, maxOptions: 4 };
  const bots = ['heuristic', 'heuristic'];
  const games = [...trajectories({ ...options, bots, games: 3, seed: 20 })];
  expect(games.map(({ seed }) => seed)).toEqual([20, 21, 22]);
  for (const { seed, observation, actions, player, rewards, result } of games) {
    const env = started(options, seed);
    actions.forEach((action, index) => {
      const recorded = partOf(observation, index, actions.length);
      expect(bytes(recorded).equals(bytes(env.observe(player[index])))).toBe(true);
      expect(env.step(action).rewards).toEqual(rewards.subarray(2 * index, 2 * index + 2));
    });
    const decks = DECKS.map((deck) => resolveDeck(deck, bundledCards()));
    const played = playOut(
      { decks, seed },
      bots.map((name) => botNamed(name)()),
    );
    expect([result, env.view(0).turn]).toEqual([played.result, played.turns]);
  }
});
