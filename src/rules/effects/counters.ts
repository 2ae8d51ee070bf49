/** Effects that put counters on things and take them off. */
import type { EffectOf } from '../../model/definition/index.ts';
import { isPlayer, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import type { Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { collect, NONE } from '../../state/lists.ts';
import { countCounters, type CounterPile, type GameObject } from '../../state/objects.ts';
import { chooseOne, chooseOption, chooseSome, numberOptions } from '../choices.ts';
import { creaturesOf } from '../combat/combat.ts';
import { putCounters, removeCounters } from '../pipeline/commands.ts';
import { perform, reportAction } from '../pipeline/perform.ts';
import { makeQuestion, wordOption } from '../question.ts';
import { loadCount, loadCountFor } from '../references/amounts.ts';
import { picksFor } from '../references/choice.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import { counterBearers, existing, idsOf, inspect, present } from '../references/subjects.ts';
import { instructed } from '../replacement/instructions.ts';
import { isForbidden } from '../replacement/replace.ts';
import type { Rules } from '../rules.ts';
import { Claim, type Behaviour, type Loaders } from './behaviour.ts';
import { act, performCounting } from './load.ts';

type CountersVerb =
  'copyCounters' | 'payEnergy' | 'putCounters' | 'removeCounters' | 'blight' | 'proliferate';

export const counterEffects: Loaders<CountersVerb> = {
  putCounters(effect) {
    const players = loadPlayers(effect.player);
    const { select, choice } = loadSelector(effect.on, { effect });
    const piles = effect.counters.map(({ counter, count }) => ({
      counter,
      count: loadCountFor(count),
    }));
    const commandsOn = (game: Rules, frame: Frame, selected: readonly Entity[]): Command[] => {
      const [player = frame.controller] = players(game, frame);
      const commands: Command[] = [];
      for (const bearer of counterBearers(game, frame, selected)) {
        for (const { counter, count } of piles) {
          const amount = count(game, frame, bearer);
          if (amount > 0) commands.push(putCounters(bearer, counter, amount, player));
        }
      }
      return commands;
    };
    // "It" and "those creatures" are all that were picked, even one that can't have counters.
    const run = (game: Rules, frame: Frame): readonly Entity[] => {
      const picked = select(game, frame);
      perform(game, commandsOn(game, frame, picked));
      return picked;
    };
    const isRecalled = effect.as !== undefined;
    if (isRecalled && effect.on.select === 'all') return { run };
    return {
      ...(isRecalled && choice && { run }),
      commands: (game, frame) => commandsOn(game, frame, select(game, frame)),
      possible: (game, frame) =>
        commandsOn(game, frame, (choice?.candidates ?? select)(game, frame)).some(
          (command) => !isForbidden(game, command),
        ),
      ...(choice && {
        need: { effect, candidates: choice.candidates, count: choice.least, claim: Claim.Keep },
      }),
    };
  },

  removeCounters: loadRemoval,

  /** CR 122.8, 701.10e. */
  copyCounters(effect) {
    const origins = loadSelector(effect.from, { effect }).select;
    const bearers = effect.on && loadSelector(effect.on, { effect }).select;
    return {
      commands: (game, frame) =>
        origins(game, frame).flatMap((origin) => {
          const { counters = NONE } =
            (isPlayer(origin) ? game.player(origin) : inspect(game, frame, origin)) ?? {};
          const piles = counters.filter(({ counter }) => (effect.counter ?? counter) === counter);
          if (effect.single && piles.length > 0) {
            const prompt = {
              player: frame.controller,
              reason: 'kind',
              source: frame.source,
              effects: [effect],
            };
            const kind = chooseOption(
              game,
              prompt,
              piles.map(({ counter }) => wordOption(counter, counter)),
            );
            return present(game, frame, [origin]).map((bearer) =>
              putCounters(bearer, kind, 1, frame.controller),
            );
          }
          return present(game, frame, bearers?.(game, frame) ?? [origin]).flatMap((bearer) =>
            piles.map(({ counter, count }) =>
              putCounters(bearer, counter, count, frame.controller),
            ),
          );
        }),
    };
  },

  /** CR 107.14. */
  payEnergy(effect) {
    const players = loadPlayers(effect.player);
    const count = loadCount(effect.amount);
    const commands = (game: Rules, frame: Frame): Command[] =>
      players(game, frame).map((player) => removeCounters(player, 'energy', count(game, frame)));
    return {
      commands,
      possible: (game, frame) =>
        commands(game, frame).every(
          ({ subject, amount }) => countCounters(countersOn(game, subject), 'energy') >= amount,
        ),
    };
  },

  /** CR 701.68a: the player chooses one creature they control, which gets all of the counters. */
  blight(effect) {
    const players = loadPlayers(effect.player);
    const count = loadCount(effect.count);
    // CR 701.68b.
    const candidates = (game: Rules, frame: Frame): ObjectId[] =>
      collect(players(game, frame), (player) =>
        idsOf(creaturesOf(game, player)).filter(
          (id) => !isForbidden(game, putCounters(id, '-1/-1', 1, player)),
        ),
      );
    const choose = (game: Rules, frame: Frame, player: PlayerId): ObjectId | undefined => {
      const picked = picksFor(game, effect);
      if (picked !== null) return picked[0];
      const prompt = { player, reason: 'blight', source: frame.source, effects: [effect] };
      // A blight that was chosen must be one that can happen; one that was ordered need not be.
      const able = candidates(game, frame);
      const all = idsOf(creaturesOf(game, player));
      return chooseOne(game, prompt, game.context.isOptional && able.length > 0 ? able : all);
    };
    return {
      run(game, frame) {
        const commands = collect(players(game, frame), (player) => {
          const creature = choose(game, frame, player);
          if (creature === undefined) return [];
          return [putCounters(creature, '-1/-1', count(game, frame), player)];
        });
        // CR 701.68c: the chosen creature is the blighted one, whatever becomes of the counters.
        const blighted = commands.map(({ subject }) => subject);
        perform(game, commands);
        return blighted;
      },
      possible: (game, frame) => count(game, frame) === 0 || candidates(game, frame).length > 0,
      need: {
        effect,
        candidates,
        count: (game, frame) => Math.min(1, count(game, frame)),
        claim: Claim.Keep,
      },
    };
  },

  /** CR 701.34a. */
  proliferate(effect) {
    const players = loadPlayers(effect.player);
    return {
      run(game, frame) {
        const reached: Entity[] = [];
        const turns = collect(players(game, frame), (player) =>
          Array.from({ length: instructed(game, 'proliferate', player, 1) }, () => player),
        );
        for (const player of turns) {
          const everything: Entity[] = [...game.apnap(), ...game.battlefield];
          const bearers = everything.filter((entity) => countersOn(game, entity).length > 0);
          const prompt = { player, reason: 'proliferate', source: frame.source, effects: [effect] };
          const commands = chooseSome(game, prompt, bearers, 0, bearers.length).flatMap((bearer) =>
            countersOn(game, bearer).map(({ counter }) => putCounters(bearer, counter, 1, player)),
          );
          reached.push(...act(game, frame, commands));
          reportAction(game, 'proliferate', player);
        }
        return reached;
      },
    };
  },
};

function countersOn(game: Rules, entity: Entity): readonly CounterPile[] {
  return (isPlayer(entity) ? game.player(entity) : game.object(entity)).counters;
}

function loadRemoval(effect: EffectOf<'removeCounters'>): Behaviour {
  const players = loadPlayers(effect.from);
  const { select, choice } = loadSelector(effect.from, {
    effect,
    eligible: (game, frame, object) => {
      const wanted = effect.upTo || effect.among ? 1 : (count?.(game, frame) ?? 1);
      return countCounters(object.counters, effect.counter) >= Math.max(1, wanted);
    },
  });
  const count = typeof effect.count === 'string' ? null : loadCount(effect.count);
  const pilesOn = (bearer: GameObject): CounterPile[] =>
    bearer.counters.filter(({ counter }) => (effect.counter ?? counter) === counter);

  const removeFrom = (game: Rules, frame: Frame, bearers: GameObject[]): Command[] => {
    const piles = bearers.flatMap((bearer) =>
      pilesOn(bearer).map(({ counter, count: all }) => removeCounters(bearer.id, counter, all)),
    );
    if (effect.count === 'all') return piles;
    return count === null || effect.upTo
      ? chooseAnyNumber(game, frame, effect, piles, count?.(game, frame) ?? Infinity)
      : chooseExactly(game, frame, effect, piles, count(game, frame));
  };
  const candidates = (game: Rules, frame: Frame): GameObject[] =>
    existing(game, frame, (choice?.candidates ?? select)(game, frame));
  const keepsSelf = effect.from.select === 'self';
  const destinations = effect.onto && loadSelector(effect.onto, { effect }).select;
  return {
    run(game, frame) {
      const bearers = existing(game, frame, select(game, frame));

      if (destinations) {
        const [onto] = existing(game, frame, destinations(game, frame));
        if (onto === undefined) return 0;
        // CR 122.5: a counter moves only if it can both leave and arrive.
        const arriving = ({ detail, amount }: Command): Command =>
          putCounters(onto.id, detail, amount, frame.controller);
        const removals = bearers
          .filter(({ id }) => id !== onto.id)
          .flatMap((bearer) => removeFrom(game, frame, [bearer]))
          .filter((one) => one.amount > 0 && !isForbidden(game, arriving(one)));
        const arrivals = removals.map(arriving);
        const moved = performCounting(game, removals);
        perform(game, arrivals);
        return moved;
      }
      const groups = effect.among ? [bearers] : bearers.map((bearer) => [bearer]);
      const commands = groups.flatMap((group) => removeFrom(game, frame, group));
      for (const player of effect.count === 'all' && choice === null
        ? players(game, frame)
        : NONE) {
        for (const pile of game.player(player).counters)
          if ((effect.counter ?? pile.counter) === pile.counter)
            commands.push(removeCounters(player, pile.counter, pile.count));
      }
      if (effect.from.select === 'you' && effect.counter && count)
        commands.push(removeCounters(frame.controller, effect.counter, count(game, frame)));
      for (const command of commands) command.player = frame.controller;
      return performCounting(game, commands);
    },
    possible(game, frame) {
      const counts = candidates(game, frame).map((bearer) => countCounters(pilesOn(bearer)));
      const wanted = effect.upTo ? 0 : (count?.(game, frame) ?? 0);
      if (effect.among) return counts.reduce((sum, one) => sum + one, 0) >= wanted;
      return counts.some((one) => one >= wanted);
    },
    ...((keepsSelf || choice) && {
      need: {
        effect,
        candidates: choice?.candidates ?? select,
        count: () => 1,
        claim: Claim.Keep,
        isFixed: keepsSelf,
      },
    }),
  };
}

/** `piles` are commands that would remove everything there is to choose from. */
function chooseAnyNumber(
  game: Rules,
  frame: Frame,
  effect: EffectOf<'removeCounters'>,
  piles: Command[],
  most: number,
): Command[] {
  let left = most;
  for (const pile of piles) {
    const options = numberOptions(0, Math.min(left, pile.amount));
    const question = makeQuestion(frame.controller, 'number', pile.detail, frame.source, options);
    question.subject = pile.subject as ObjectId;
    question.effects = [effect];
    pile.amount = game.ask(question);
    left -= pile.amount;
  }
  return piles;
}

/** One counter at a time: first from which permanent, then of which kind. */
function chooseExactly(
  game: Rules,
  frame: Frame,
  effect: EffectOf<'removeCounters'>,
  piles: Command[],
  wanted: number,
): Command[] {
  const left = new Map(piles.map((pile) => [pile, pile.amount]));
  const total = piles.reduce((sum, { amount }) => sum + amount, 0);
  if (total <= wanted && !effect.among) return piles;
  const { controller: player, source } = frame;
  for (let taken = 0; taken < Math.min(wanted, total); taken++) {
    const open = piles.filter((pile) => left.get(pile)! > 0);
    const bearers = [...new Set(open.map(({ subject }) => subject as ObjectId))];
    const prompt = { player, reason: 'removeCounters', source, effects: [effect] };
    if (total <= wanted) bearers.length = 1;
    const bearer = effect.among ? chooseOne(game, prompt, bearers)! : bearers[0]!;
    const kinds = open.filter(({ subject }) => subject === bearer);
    const options = kinds.map((pile) => wordOption(pile.detail, pile));
    const question = makeQuestion(player, 'option', 'counter', source, options);
    question.subject = bearer;
    const pile = kinds.length === 1 || total <= wanted ? kinds[0]! : game.ask(question);
    left.set(pile, left.get(pile)! - 1);
  }
  for (const pile of piles) pile.amount -= left.get(pile)!;
  return piles;
}
