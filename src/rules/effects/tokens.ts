/** Effects that make tokens, copies and emblems, or change how a permanent enters. */
import type { Change, Counters, Effect, Selector, Token } from '../../model/definition/index.ts';
import type { ObjectId } from '../../model/ids.ts';
import {
  makeBlankPrinting,
  makePrinting,
  type Characteristics,
  type Printing,
} from '../../state/characteristics.ts';
import { Kind, makePlacement, type Placement } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { NONE, collect } from '../../state/lists.ts';
import { Flag, NO_MEMORY, copyMemory } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { copiableValues, copyWith, loadChange } from '../layers/changes.ts';
import { createTokens } from '../pipeline/commands.ts';
import { perform } from '../pipeline/perform.ts';
import { place } from '../pipeline/zone-change.ts';
import { loadCount } from '../references/amounts.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import { inspect } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import type { Loaders } from './behaviour.ts';

/** What a token is, and which of its faces is up. */
interface Model {
  readonly printing: Printing;
  readonly face: Characteristics;
}

type Modeller = (game: Rules, frame: Frame) => Model[];

export function loadCounters(
  counters: readonly Counters[] | undefined,
): (game: Rules, frame: Frame) => Placement['counters'] {
  if (counters === undefined) return () => NONE;
  const piles = counters.map(({ counter, count }) => ({ counter, count: loadCount(count) }));
  return (game, frame) =>
    piles.map(({ counter, count }) => ({ counter, count: count(game, frame) }));
}

/** CR 707.2, 707.8a: a copy of a double-faced permanent has both faces. */
function loadCopier(of: Selector, except: Change[] | undefined, effect?: Effect): Modeller {
  const { select } = loadSelector(of, effect && { effect, readsOnly: true });
  const changes = (except ?? []).map((change) => loadChange(change));
  return (game, frame) =>
    select(game, frame).flatMap((id): Model[] => {
      const original = inspect(game, frame, id as ObjectId);
      if (original === undefined) return [];
      const values = copiableValues(game.traits(original));
      const face = copyWith(game, frame, values, changes);
      const { front, back } = original.printing;
      if (back === null || (values.name !== front.name && values.name !== back.name)) {
        return [{ printing: { front: face, back: null }, face }];
      }
      const printing =
        values.name === back.name
          ? { front: copyWith(game, frame, front, changes), back: face }
          : { front: face, back: copyWith(game, frame, back, changes) };
      return [{ printing, face }];
    });
}

export function loadToken(token: Token, effect?: Effect): Modeller {
  if ('copyOf' in token) return loadCopier(token.copyOf, token.except, effect);
  const printing = makePrinting([token.face]);
  const models = [{ printing, face: printing.front }];
  return () => models;
}

export const tokenEffects: Loaders<'createTokens' | 'emblem' | 'enter'> = {
  /** CR 111.2, 701.7a. */
  createTokens(effect) {
    const players = loadPlayers(effect.player);
    const count = loadCount(effect.count);
    const counters = loadCounters(effect.counters);
    const models = loadToken(effect.token, effect);
    return {
      run(game, frame) {
        const amount = count(game, frame);
        if (amount === 0) return NONE;
        const commands = collect(players(game, frame), (player) =>
          models(game, frame).map(({ printing, face }) => {
            const command = createTokens(player, printing, amount);
            const placement = command.placement!;
            placement.copy = face;
            placement.tapped = effect.tapped === true;
            placement.attacking = effect.attacking === true;
            placement.counters = counters(game, frame);
            return command;
          }),
        );
        const entries = perform(game, commands).filter(({ bits }) => bits & Kind.Enters);
        return entries.map(({ after }) => after!.id);
      },
    };
  },

  /** CR 114.2. */
  emblem(effect) {
    const players = loadPlayers(effect.player);
    const printing = makeBlankPrinting('Emblem', effect.abilities);
    return {
      run(game, frame) {
        for (const player of players(game, frame)) {
          const emblem = game.create(printing, player, Zone.Command);
          emblem.flags = Flag.Emblem;
          const memory = copyMemory(NO_MEMORY);
          memory.chosenColor = frame.chosenColor;
          memory.chosenType = frame.chosenType;
          emblem.memory = memory;
          place(game, emblem, 0);
          game.changed(Aspect.Board);
        }
        return true;
      },
    };
  },

  /** CR 614.1c, 614.1d. */
  enter(effect) {
    const counters = loadCounters(effect.counters);
    const copier = effect.copyOf && loadCopier(effect.copyOf, effect.except, effect);
    const originals = effect.copyOf && loadSelector(effect.copyOf).choice?.candidates;
    return {
      possible: (game, frame) => originals === undefined || originals(game, frame).length > 0,
      run(game, frame) {
        const entry = game.entering!;
        const placement = (entry.placement ??= makePlacement(entry.player));
        placement.tapped = effect.tapped ?? placement.tapped;
        placement.counters = [...placement.counters, ...counters(game, frame)];
        placement.copy = copier?.(game, frame)[0]?.face ?? placement.copy;
        return true;
      },
    };
  },
};
