import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game, botRandom, playOut } from '../../src/engine/index.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { playChecked } from '../support/invariants.ts';
import { BUNDLED, ECL, randomPiles } from '../support/piles.ts';

const SLOW = 300_000;

function forGames(runs, property, cards = BUNDLED) {
  const seeds = fc.noShrink(fc.noBias(fc.nat(1_000_000)));
  const holds = (seed) => void property(randomPiles(seed, cards));
  fc.assert(fc.property(seeds, holds), { seed: 2026, numRuns: runs });
}

/** Plays at random, and calls `visit` at each decision with the action that will be taken. */
function walk(setup, visit) {
  const game = Game.begin(setup);
  const random = new Random(seedRandom(setup.seed, 5));
  for (let step = 0; game.pending; step++) {
    const { player, options, kind } = game.pending;
    const keeps = kind === 'mulligan' && random.below(4) > 0;
    const action = options[keeps ? 0 : random.below(options.length)];
    visit(game, player, action, step);
    game.apply(player, action);
  }
  return game;
}

/**
 * Nine decisions in ten have one option, and come in runs of passes over the same position. The
 * costly checks are made at every real choice, and at a sample of those others.
 */
const isWorthChecking = (game, step) => game.pending.options.length > 1 || step % 17 === 0;

const seats = (setup) => setup.decks.map((_, seat) => seat);
const views = (game, setup) => JSON.stringify(seats(setup).map((seat) => game.view(seat)));
const handOf = (game, seat) =>
  game
    .view(seat)
    .players[seat].hand.map(({ name }) => name)
    .join();

describe('over random games', { timeout: SLOW }, () => {
  test('cards are conserved, state-based actions are done and no cache is stale', () => {
    forGames(150, (setup) => expect(playChecked(setup).result).not.toBeNull());
  });

  test('Lorwyn Eclipsed piles end with no error, dead end or broken invariant', () => {
    const ends = (setup) => expect(playChecked(setup, { caches: false }).result).not.toBeNull();
    forGames(1000, ends, ECL);
  });

  test('every offered option is accepted, and trying it on a fork leaves the game alone', () => {
    forGames(40, (setup) =>
      walk(setup, (game, player, _action, step) => {
        if (!isWorthChecking(game, step)) return;
        const before = views(game, setup);
        for (const action of game.legalActions(player)) {
          game.fork().apply(player, JSON.parse(JSON.stringify(action)));
        }
        expect(views(game, setup)).toBe(before);
      }),
    );
  });

  test('a twin that is saved and loaded at each choice stays equal', () => {
    forGames(8, (setup) => {
      let twin = Game.begin(setup);
      const end = walk(setup, (game, player, action, step) => {
        if (isWorthChecking(game, step)) {
          twin = Game.load(twin.save());
          expect(views(twin, setup)).toBe(views(game, setup));
        }
        expect(JSON.stringify(twin.pending)).toBe(JSON.stringify(game.pending));
        expect(twin.apply(player, action)).toEqual(game.fork().apply(player, action));
      });
      expect(twin.result).toEqual(end.result);
      expect(twin.save()).toBe(end.save());
    });
  });

  test('paused play equals in-process play', () => {
    forGames(80, (setup) => {
      const seen = [];
      const decide = (situation) => {
        const { options, kind, reason } = situation.decision();
        seen.push(JSON.stringify([kind, reason, options, situation.view()]));
        return situation.random.below(situation.count);
      };
      const played = playOut(
        setup,
        seats(setup).map(() => ({ decide })),
      );

      const game = Game.begin({ ...setup, quick: true });
      const randoms = seats(setup).map((seat) => botRandom(setup.seed, seat));
      for (const expected of seen) {
        const { player, options, kind, reason } = game.pending;
        expect(JSON.stringify([kind, reason, options, game.view(player)])).toBe(expected);
        game.apply(player, options[randoms[player].below(options.length)]);
      }
      expect(game.result).toEqual(played.result);
    });
  });

  test('swapping the cards that a player cannot know changes nothing they see', () => {
    let swaps = 0;
    forGames(25, (setup) =>
      walk(setup, (game, player, _action, step) => {
        if (!isWorthChecking(game, step)) return;
        const sampled = game.sample(player, step);
        expect(JSON.stringify(sampled.view(player))).toBe(JSON.stringify(game.view(player)));
        expect(sampled.legalActions(player)).toEqual(game.legalActions(player));
        const other = (player + 1) % setup.decks.length;
        if (handOf(sampled, other) !== handOf(game, other)) swaps++;
      }),
    );
    expect(swaps).toBeGreaterThan(1000);
  });

  test('events are delivered once, so they add up to the life totals and the hands', () => {
    forGames(60, (setup) => {
      const life = seats(setup).map(() => 20);
      const hands = seats(setup).map(() => 0);
      const count = (game) => {
        for (const event of game.events(0)) {
          if (event.type === 'gainLife') life[event.player] += event.amount;
          if (event.type === 'loseLife') life[event.player] -= event.amount;
          if (event.type !== 'move') continue;
          hands[event.owner] += Number(event.to === 'hand') - Number(event.from === 'hand');
        }
      };
      const end = walk(setup, count);
      count(end);
      const { players } = end.view(0);
      expect(life).toEqual(players.map((player) => player.life));
      players.forEach(({ lost, handSize }, seat) => {
        if (!lost) expect(hands[seat]).toBe(handSize);
      });
    });
  });

  test('a player may concede at any decision, and the others play on', () => {
    forGames(30, (setup) => {
      const four = { ...setup, decks: [...setup.decks, ...setup.decks].slice(0, 4) };
      walk(four, (game, _player, _action, step) => {
        const quitter = step % 4;
        if (step % 23 !== 0 || game.view(0).players[quitter].lost) return;
        const rest = game.fork();
        rest.apply(quitter, { type: 'concede' });
        for (let more = 0; more < 40 && rest.pending; more++) {
          expect(rest.pending.player).not.toBe(quitter);
          rest.apply(
            rest.pending.player,
            rest.pending.options.at(rest.pending.kind === 'mulligan' ? 0 : -1),
          );
        }
        expect(rest.result?.winner).not.toBe(quitter);
      });
    });
  });
});
