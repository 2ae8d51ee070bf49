/** Effects on permanents where they are: damage, tapping, attaching. */
import { NO_OBJECT, type ObjectId } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import type { Command } from '../../state/command.ts';
import { bind, type Frame } from '../../state/frame.ts';
import { collect } from '../../state/lists.ts';
import { Flag, type GameObject, hasFlag } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { objectHas } from '../abilities/statics.ts';
import { canAttach } from '../attachments.ts';
import { chooseOne } from '../choices.ts';
import { attach, damage, tap, transform, untap } from '../pipeline/commands.ts';
import { lethalDamage } from '../pipeline/commit.ts';
import { loadCountFor } from '../references/amounts.ts';
import { loadOptionalCondition } from '../references/conditions.ts';
import { loadSelector, type Select } from '../references/selectors.ts';
import { inspect, permanents, present, withCandidate } from '../references/subjects.ts';
import { isForbidden } from '../replacement/replace.ts';
import type { Rules } from '../rules.ts';
import { Claim, type Loaders } from './behaviour.ts';
import { act, outcomeOf, performCounting } from './load.ts';
import { isPermanent } from './moving.ts';
import { loadObjects, onEach } from './on-objects.ts';
import { choosePairs } from './pairing.ts';
import { reportAction } from '../pipeline/perform.ts';

type PermanentsVerb = 'damage' | 'fight' | 'tap' | 'untap' | 'transform' | 'attach' | 'unattach';

export const permanentEffects: Loaders<PermanentsVerb> = {
  /** CR 120.2b. */
  damage(effect) {
    const sources = loadSelector(effect.source);
    const spills = loadOptionalCondition(effect.spills);
    const parts = effect.parts.map(({ amount, to }) => ({
      amount: loadCountFor(amount),
      to: loadSelector(to, { effect }),
    }));
    const commands = (game: Rules, frame: Frame): Command[] => {
      const blows: Command[] = [];
      for (const id of sources.select(game, frame)) {
        const source = inspect(game, frame, id as ObjectId);
        if (source === undefined) continue;
        const seen = effect.perSource ? withCandidate(game, source) : game;
        for (const part of parts) {
          for (const recipient of present(game, frame, part.to.select(seen, frame))) {
            const amount = part.amount(game, frame, effect.perSource ? id : recipient);
            // CR 120.8: no damage is no event.
            if (amount > 0) blows.push(damage(source, recipient, amount));
          }
        }
      }
      return spills?.(game, frame) ? collect(blows, (blow) => spilling(game, blow)) : blows;
    };
    const { dealt, excess } = effect;
    if (dealt === undefined && excess === undefined) return { commands };
    return {
      run(game, frame) {
        const blows = commands(game, frame);
        const total = performCounting(game, blows);
        if (dealt !== undefined) bind(frame, dealt, total);
        if (excess !== undefined)
          bind(
            frame,
            excess,
            blows.reduce((sum, { position }) => sum + position, 0),
          );
        return outcomeOf(frame, blows);
      },
    };
  },

  /** CR 701.14a, 701.14b. */
  fight(effect) {
    const first = loadSelector(effect.first, { effect }).select;
    const second: Select = effect.second
      ? loadSelector(effect.second, { effect }).select
      : (game, frame) => first(game, frame).slice(1);
    const fighting = {
      commands(game: Rules, frame: Frame): Command[] {
        const pairs = effect.inPairs
          ? choosePairs(game, frame, effect, first(game, frame), second(game, frame))
          : [[creatureOf(game, frame, first), creatureOf(game, frame, second)]];
        return collect(pairs, ([one, other]) => {
          if (one === undefined || other === undefined) return [];
          for (const { id, controller } of new Set([one, other]))
            reportAction(game, 'fight', controller, id);
          const blows = [
            damage(one, other.id, game.traits(one).power),
            damage(other, one.id, game.traits(other).power),
          ];
          return blows.filter(({ amount }) => amount > 0);
        });
      },
    };
    const { excess } = effect;
    if (excess === undefined) return fighting;
    return {
      run(game, frame) {
        const blows = fighting.commands(game, frame);
        const [victim] = second(game, frame);
        const outcome = act(game, frame, blows);
        bind(
          frame,
          excess,
          blows.find(({ subject, done }) => done && subject === victim)?.position ?? 0,
        );
        return outcome;
      },
    };
  },

  tap(effect) {
    const keyword = effect.what.select === 'choice' ? effect.what.total?.label : undefined;
    const objects = loadObjects(effect, effect.what, Claim.Tap, (game, _frame, object) => {
      if (keyword === 'crew' && objectHas(game, 'cantCrew', object)) return false;
      return object.zone === Zone.Battlefield && !hasFlag(object, Flag.Tapped);
    });
    if (keyword === undefined) return onEach(objects, tap);
    // CR 702.122b, 702.171c: the event says what it crews or saddles.
    const tapping = (game: Rules, frame: Frame): Command[] =>
      objects
        .take(game, frame)
        .map((one) => Object.assign(tap(one), { detail: keyword, source: frame.source }));
    return { commands: tapping, possible: objects.possible, need: objects.need };
  },

  untap(effect) {
    const objects = loadObjects(effect, effect.what, Claim.Keep, (game, _, object) => {
      return hasFlag(object, Flag.Tapped) && !isForbidden(game, untap(object));
    });
    return onEach(objects, untap);
  },

  transform(effect) {
    const objects = loadObjects(effect, effect.what, Claim.Keep, (game, frame, object) => {
      // CR 701.27f: a permanent's own ability does nothing if it has transformed since.
      const outdated = object.id === frame.source && object.memory.transformedAt > frame.since;
      // CR 702.145b, 702.145e.
      const followsDaytime = game.traits(object).keywords & (Keyword.Daybound | Keyword.Nightbound);
      return isPermanent(game, frame, object) && !outdated && !followsDaytime;
    });
    return onEach(objects, transform);
  },

  unattach(effect) {
    const objects = loadObjects(
      effect,
      effect.what,
      Claim.Keep,
      (_game, _frame, object) => object.attachedTo !== NO_OBJECT,
    );
    return onEach(objects, (object) => attach(object, NO_OBJECT));
  },

  /** CR 701.3a, 701.3b. */
  attach(effect) {
    const attachments = loadSelector(effect.what, { effect });
    const hosts = loadSelector(effect.to, { effect });
    return {
      commands(game, frame) {
        const candidates = present(game, frame, hosts.select(game, frame));
        if (candidates.length === 0) return [];
        return permanents(game, frame, attachments.select(game, frame)).flatMap((attachment) => {
          // CR 301.5c, 303.4d: among several, such as doubled tokens, its controller chooses.
          const player = attachment.controller;
          const prompt = { player, reason: 'attach', source: frame.source, effects: [effect] };
          const fitting = candidates.filter((host) => canAttach(game, attachment, host));
          const host = fitting.length > 1 ? chooseOne(game, prompt, fitting) : fitting[0];
          return host === undefined ? [] : [attach(attachment, host)];
        });
      },
    };
  },
};

/** CR 120.4a. */
function spilling(game: Rules, blow: Command): Command[] {
  const source = blow.before!;
  const victim = game.object(blow.subject as ObjectId);
  const lethal = Math.min(blow.amount, lethalDamage(game, victim, game.traits(source).keywords));
  const parts = [
    damage(source, victim.id, lethal),
    damage(source, victim.controller, blow.amount - lethal),
  ];
  return parts.filter(({ amount }) => amount > 0);
}

function creatureOf(game: Rules, frame: Frame, select: Select): GameObject | undefined {
  const [permanent] = permanents(game, frame, select(game, frame).slice(0, 1));
  return permanent && game.traits(permanent).types & Type.Creature ? permanent : undefined;
}
