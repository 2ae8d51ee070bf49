/** Effects that make tokens, copies and emblems, or change how a permanent enters. */
import type { EffectOf } from '../../model/definition/effects.ts';
import type { Change, Effect, Selector, Token } from '../../model/definition/index.ts';
import { SELF, modify } from '../../model/definition/shorthand.ts';
import { NO_OBJECT, type ObjectId } from '../../model/ids.ts';
import { CARD_TYPES } from '../../model/words.ts';
import { wordsOf, type Characteristics, type Printing } from '../../state/characteristics.ts';
import { Kind, makePlacement, type Command } from '../../state/command.ts';
import { copyFrame, type Frame } from '../../state/frame.ts';
import { appended, collect, NONE } from '../../state/lists.ts';
import { copyMemory, Flag, NO_MEMORY, type GameObject } from '../../state/objects.ts';
import { makeBlankPrinting, makePrinting, singleFaced } from '../../state/printing.ts';
import { parseZone, Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { joinBlock } from '../combat/combat.ts';
import { copiableValues, copyWith, loadChange } from '../layers/changes.ts';
import { createTokens, redirect } from '../pipeline/commands.ts';
import { perform } from '../pipeline/perform.ts';
import { place } from '../pipeline/zone-change.ts';
import { loadCount } from '../references/amounts.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import { inspect, permanents, playersAmong, withCandidate } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { loadArrival, loadCounters } from './arrival.ts';
import type { Behaviour, Loaders } from './behaviour.ts';
import { loadTextExchange } from './text-boxes.ts';
import type { Entity } from '../../model/ids.ts';

/** What a token is, and which of its faces is up. */
interface Model {
  readonly printing: Printing;
  readonly face: Characteristics;
}

type Modeller = (game: Rules, frame: Frame) => Model[];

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
        return [{ printing: { ...printingOf(original, values), front: face }, face }];
      }
      const printing =
        values.name === back.name
          ? { ...original.printing, front: copyWith(game, frame, front, changes), back: face }
          : { ...original.printing, front: face, back: copyWith(game, frame, back, changes) };
      return [{ printing, face }];
    });
}

/** CR 715.2b, 722.2b: a spell in an inset frame is copied along with the permanent. */
function printingOf({ printing }: GameObject, values: Characteristics): Printing {
  const hasInset = printing.layout === 'prepare' || printing.layout === 'adventure';
  return hasInset && values.name === printing.front.name ? printing : singleFaced(values);
}

export function loadToken(token: Token, effect?: Effect): Modeller {
  if ('copyOf' in token) return loadCopier(token.copyOf, token.except, effect);
  const printing = makePrinting(token.back ? [token.face, token.back] : [token.face]);
  const changes = (token.except ?? []).map((change) => loadChange(change));
  if (changes.length > 0) {
    // CR 111.3: what the effect defines, such as a size of X, is fixed as the token is made.
    return (game, frame) => {
      const face = copyWith(game, frame, printing.front, changes);
      return [{ printing: singleFaced(face), face }];
    };
  }
  const models = [{ printing, face: printing.front }];
  return () => models;
}

function loadKindOfToken(
  effect: EffectOf<'createTokens'>,
): (game: Rules, frame: Frame) => readonly Command[] {
  const players = loadPlayers(effect.player);
  const count = loadCount(effect.count);
  const arrange = loadArrival(effect);
  const models = loadToken(effect.token, effect);
  return (game, frame) => {
    const amount = count(game, frame);
    if (amount === 0) return NONE;
    return collect(players(game, frame), (player) =>
      collect(models(game, frame), ({ printing, face }) => {
        const command = createTokens(player, printing, amount);
        command.placement!.copy = face;
        if (effect.linked)
          [command.placement!.exiledBy, command.placement!.exileLink] = [frame.source, frame.link];
        return arrange(game, frame, command, printing) ? [command] : [];
      }),
    );
  };
}

/** Tokens of several kinds that one instruction creates enter together. */
export function loadCreation(effects: readonly EffectOf<'createTokens'>[]): Behaviour {
  const kinds = effects.map(loadKindOfToken);
  const creations = (game: Rules, frame: Frame): Command[] =>
    collect(kinds, (kind) => kind(game, frame));
  const blocked = effects[0]!.blocking && loadSelector(effects[0]!.blocking).select;
  const created = (game: Rules, frame: Frame, performed: readonly Command[]): Entity[] => {
    const tokens = performed.filter(({ bits }) => bits & Kind.Enters).map(({ after }) => after!.id);
    for (const attacker of blocked ? permanents(game, frame, blocked(game, frame)) : NONE)
      for (const token of permanents(game, frame, tokens)) joinBlock(game, token, attacker);
    return tokens;
  };
  return {
    creation: { commands: creations, created },
    run: (game, frame) => created(game, frame, perform(game, creations(game, frame))),
  };
}

export const tokenEffects: Loaders<'createTokens' | 'emblem' | 'enter' | 'exchangeText'> = {
  exchangeText: (effect) => loadTextExchange(effect),
  /** CR 111.2, 701.7a. */
  createTokens: (effect) => loadCreation([effect]),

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
    const becomes = effect.becomes && modify(SELF, effect.becomes, 'forever');
    const defenders = effect.against && loadSelector(effect.against).select;
    const controllers = effect.controller && loadSelector(effect.controller, { effect }).select;
    const originals = effect.copyOf && loadSelector(effect.copyOf).choice?.candidates;
    return {
      possible: (game, frame) => originals === undefined || originals(game, frame).length > 0,
      run(game, frame) {
        const entry = game.context.entering!;
        if (effect.elsewhere) {
          redirect(entry, parseZone(effect.elsewhere));
          entry.placement = makePlacement(entry.player);
          return true;
        }
        const placement = (entry.placement ??= makePlacement(entry.player));
        const [controller] = playersAmong(game, controllers?.(game, frame) ?? NONE);
        if (controller !== undefined) entry.player = placement.controller = controller;
        placement.tapped = effect.tapped ?? placement.tapped;
        if (effect.thisTurn)
          placement.afterCopy ??= placement.copy ?? game.object(entry.subject as ObjectId).base;
        placement.copy = copier?.(game, frame)[0]?.face ?? placement.copy;
        const types: readonly string[] = wordsOf(CARD_TYPES, placement.copy?.types ?? 0);
        const entrant = game.find(entry.subject as ObjectId);
        const due = counters(entrant ? withCandidate(game, entrant) : game, frame).filter(
          (_, index) => {
            const { ifType } = effect.counters![index]!;
            return ifType === undefined || types.includes(ifType);
          },
        );
        placement.counters = [...placement.counters, ...due];
        if (effect.mark) placement.marks = appended(placement.marks, effect.mark);
        if (becomes) placement.becomes = appended(placement.becomes ?? NONE, becomes);
        if (effect.then)
          placement.followUps = appended(placement.followUps, {
            effects: effect.then,
            frame: copyFrame(frame),
          });
        if (defenders) {
          placement.attacking = true;
          placement.defender = defenders(game, frame)[0] ?? NO_OBJECT;
        }
        return true;
      },
    };
  },
};
