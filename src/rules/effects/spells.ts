/** Effects on spells and abilities. */
import type { Effect, EffectOf, Selector } from '../../model/definition/index.ts';
import { bound, SELF } from '../../model/definition/shorthand.ts';
import { isPlayer, type Entity, type ObjectId } from '../../model/ids.ts';
import { Type } from '../../state/characteristics.ts';
import { type Frame, copyFrame, makeFrame, noteMove } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import { parseZone, Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { Aspect } from '../aspects.ts';
import { castSpell } from '../casting/cast.ts';
import { canCast } from '../casting/legality.ts';
import { hasLandPlay, playLand } from '../casting/special-actions.ts';
import { forEachFace, makeWay, withCommanderTax, type Way } from '../casting/ways.ts';
import { chooseOption, chooseSeries, chooseSome } from '../choices.ts';
import { loadCost } from '../payment/costs.ts';
import { reversibly } from '../payment/reversal.ts';
import { counter } from '../pipeline/commands.ts';
import { wordOption } from '../question.ts';
import { loadCount, loadInspected } from '../references/amounts.ts';
import { loadFilter } from '../references/filters.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import { idsOf, inspect } from '../references/subjects.ts';
import { additionalCopies } from '../replacement/additional-copies.ts';
import type { Rules } from '../rules.ts';
import { loadExceptions } from '../stack/exceptions.ts';
import { copyCard, copyOntoStack } from '../stack/objects.ts';
import { chooseNewTargets, redirectTarget } from '../stack/retarget.ts';
import { targetsOf } from '../stack/targets.ts';
import { Claim, type Behaviour, type Loaders } from './behaviour.ts';
import { loadEffects, runEffects } from './load.ts';
import { loadObjects } from './on-objects.ts';
import { aimAt, canAimAt } from '../stack/aiming.ts';
import { BOTTOM, makePlacement } from '../../state/command.ts';
import { loadCounters } from './arrival.ts';
import type { Command } from '../../state/command.ts';

/** A spell that is still being cast has not been announced. */
function isOnStack(_game: Rules, _frame: Frame, object: GameObject): boolean {
  return object.zone === Zone.Stack && object.announced !== null;
}

export const spellEffects: Loaders<'counter' | 'controlSpell' | 'copy' | 'retarget' | 'cast'> = {
  counter(effect) {
    const { take, possible, need } = loadObjects(effect, effect.what, Claim.Remove, isOnStack);
    const to = parseZone(effect.to ?? 'graveyard');
    const counters = effect.counters && loadCounters(effect.counters);
    const commands = (game: Rules, frame: Frame): Command[] =>
      take(game, frame).map((object) => {
        const command = counter(object, to);
        if (effect.position) command.position = BOTTOM;
        if (counters)
          (command.placement = makePlacement(command.player)).counters = counters(game, frame);
        return command;
      });
    return { commands, possible, need };
  },

  /** CR 110.2b. */
  controlSpell(effect) {
    const players = loadPlayers(effect.player);
    const { take, possible } = loadObjects(effect, effect.what, Claim.Keep, isOnStack);
    return {
      possible,
      run(game, frame) {
        const [controller] = players(game, frame);
        if (controller === undefined) return false;
        const spells = idsOf(take(game, frame));
        const takenOver = (own: Frame): Frame => Object.assign(copyFrame(own), { controller });
        for (const id of spells) {
          const spell = game.edit(id, Aspect.Board);
          const { frame: own, spliced, ability } = spell.announced!;
          spell.controller = controller;
          spell.announced = {
            ability,
            frame: takenOver(own),
            ...(spliced && {
              spliced: spliced.map((one) => ({ ...one, frame: takenOver(one.frame) })),
            }),
          };
        }
        return spells;
      },
    };
  },
  /** CR 707.10. A spell that has left the stack is copied as it last existed. */
  copy(effect) {
    if (effect.aimedAt) return loadAimedCopies(effect, effect.aimedAt);
    const players = loadPlayers(effect.player);
    const { select } = loadSelector(effect.what, { effect });
    const count = loadCount(effect.count ?? 1);
    const alter = effect.except && loadExceptions(effect.except);
    return {
      run(game, frame) {
        const [player] = players(game, frame);
        const copies: ObjectId[] = [];
        for (const id of select(game, frame)) {
          const original = isPlayer(id) ? undefined : inspect(game, frame, id);
          if (player === undefined || original === undefined || cannotBeCopied(original)) continue;
          const copy = effect.ofCard || original.announced === null ? copyCard : copyOntoStack;
          for (let left = count(game, frame); left > 0 && game.hasRoomFor(1); left--)
            copies.push(copy(game, original, player).id);
          if (copy === copyOntoStack && count(game, frame) > 0)
            copies.push(
              ...additionalCopies(game, frame, { effect, original, player }, count(game, frame)),
            );
        }
        if (alter) for (const id of copies) alter(game, frame, id);
        return copies;
      },
    };
  },

  retarget(effect) {
    const players = loadPlayers(effect.player);
    const newTargets = effect.to && loadSelector(effect.to).select;
    const { take, possible } = loadObjects(effect, effect.what, Claim.Keep, (game, frame, one) => {
      return isOnStack(game, frame, one) && targetsOf(one).length > 0;
    });
    return {
      possible,
      run(game, frame) {
        for (const player of players(game, frame)) {
          for (const object of take(game, frame)) {
            if (newTargets) redirectTarget(game, object, player, newTargets(game, frame)[0]);
            else chooseNewTargets(game, object, player, effect.must === true);
          }
        }
        return true;
      },
    };
  },

  cast: loadCast,
};

function cannotBeCopied({ announced, base }: GameObject): boolean {
  if (announced?.ability === null)
    return abilitiesOf(base).ownRules.some(({ name }) => name === 'cantBeCopied');
  return announced?.ability?.ability === 'activated' && announced.ability.uncopyable === true;
}

/** CR 707.10d: the copies go on the stack in the order that their controller picks. */
function loadAimedCopies(effect: EffectOf<'copy'>, aimedAt: Selector): Behaviour {
  const players = loadPlayers(effect.player);
  const originals = loadInspected(effect.what);
  const { select } = loadSelector(aimedAt, { effect });
  return {
    run(game, frame) {
      const [player] = players(game, frame);
      const [original] = originals(game, frame);
      if (player === undefined || original === undefined || cannotBeCopied(original)) return [];
      const targets = select(game, frame).filter((one) => canAimAt(game, original, player, one));
      const prompt = { player, reason: 'aim', source: frame.source, effects: [effect] };
      const order = chooseSeries<Entity>(game, prompt, targets.length, targets.length, (picked) =>
        targets.filter((one) => !picked.includes(one)),
      );
      return order.flatMap((target) => {
        if (!game.hasRoomFor(1)) return [];
        const copy = copyOntoStack(game, original, player);
        aimAt(game, copy, target);
        return [copy.id];
      });
    },
  };
}

const EXILE_AFTERWARDS: Effect[] = [
  { effect: 'pick', what: SELF, as: 0 },
  {
    effect: 'apply',
    until: 'forever',
    statics: [
      {
        static: 'replace',
        event: { on: 'move', subject: bound(0), from: 'stack', to: 'graveyard' },
        with: { replace: 'zone', to: 'exile' },
      },
    ],
  },
];

/** CR 608.2g: the spell is cast now, whatever its type's timing. */
function loadCast(effect: EffectOf<'cast'>): Behaviour {
  const players = loadPlayers(effect.player);
  const cost = effect.cost === undefined ? null : loadCost(effect.cost);
  const basic: Way = {
    ...makeWay(effect.label ?? (cost === null ? 'normal' : 'free'), cost, null),
    splices: 'any',
    ...(effect.anyMana && { anyMana: effect.anyMana }),
  };
  const spell = effect.spell && loadFilter(effect.spell);
  const waysFor = (game: Rules, frame: Frame, card: GameObject): Way[] => {
    const [player] = players(game, frame);
    if (player === undefined || card.zone === Zone.Stack || card.zone === Zone.Battlefield)
      return [];
    const taxed = withCommanderTax(game, player, card, basic);
    const way = spell ? { ...taxed, limit: { rule: spell, frame } } : taxed;
    const { back } = card.printing;
    const ways = effect.transformed
      ? back
        ? [{ ...way, face: back }]
        : []
      : forEachFace(card, way);
    const canPlay =
      effect.lands === true && player === game.state.active && hasLandPlay(game, player);
    return ways.filter((one) => (isLand(card, one) ? canPlay : canCast(game, player, card, one)));
  };
  const { take, possible } = loadObjects(
    effect,
    effect.what,
    Claim.Keep,
    (game, frame, card) => waysFor(game, frame, card).length > 0,
  );
  return {
    possible,
    run(game, frame) {
      const cast: ObjectId[] = [];
      const [player] = players(game, frame);
      if (player === undefined) return cast;
      const prompt = {
        player,
        reason: 'cast',
        source: frame.source,
        effects: [effect],
        isPrivate: true,
      };
      const next = (): ObjectId | undefined => {
        const cards = idsOf(take(game, frame));
        return effect.several
          ? chooseSome(game, prompt, cards, effect.must ? Math.min(1, cards.length) : 0, 1)[0]
          : cards[0];
      };
      for (let id = next(); id !== undefined; id = effect.several ? next() : undefined) {
        const card = game.object(id);
        const options = waysFor(game, frame, card).map((way) =>
          wordOption((way.face ?? card.base).name, way),
        );
        const way =
          options.length === 1
            ? options[0]!.payload
            : chooseOption(game, { ...prompt, reason: 'face' }, options);
        if (isLand(card, way)) {
          playLand(game, player, card, way);
          cast.push(id);
          continue;
        }
        const isCast = reversibly(game, player, () => {
          const spell = castSpell(game, player, card, way);
          // CR 400.7h.
          if (spell !== null) noteMove(frame, card.id, spell);
          if (spell !== null && effect.exiled)
            runEffects(game, makeFrame(spell, player), loadEffects(EXILE_AFTERWARDS));
          return spell !== null;
        });
        if (!isCast) break;
        cast.push(id);
      }
      return cast;
    },
  };
}

function isLand(card: GameObject, { face }: Way): boolean {
  return ((face ?? card.base).types & Type.Land) !== 0;
}
