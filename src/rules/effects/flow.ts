/** Effects that decide whether, and for whom, other effects happen. */
import type { Effect, EffectOf, Ref } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { isPlayer } from '../../model/ids.ts';
import { bind, copyFrame, type Frame } from '../../state/frame.ts';
import { bitsOf, distinct, NONE } from '../../state/lists.ts';
import { keyOf } from '../abilities/key.ts';
import { chooseOption, confirm } from '../choices.ts';
import { makeBill } from '../payment/bill.ts';
import { loadCost, type LoadedCost } from '../payment/costs.ts';
import { canPay } from '../payment/pay.ts';
import { tryToPay } from '../payment/reversal.ts';
import { perform } from '../pipeline/perform.ts';
import { wordOption } from '../question.ts';
import { loadColorsAmong, loadCount } from '../references/amounts.ts';
import { loadCondition, type Check } from '../references/conditions.ts';
import { loadSecrecy } from '../references/secrecy.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import type { Rules } from '../rules.ts';
import { countUses, noteUse } from '../uses.ts';
import type { Branch, Loaders } from './behaviour.ts';
import { keepOutcome, loadEffects, outcomeOf, runEffects, type LoadedEffect } from './load.ts';
import { runInChosenOrder } from './one-by-one.ts';
import { mergeFrames, runForAll } from './together.ts';

type FlowVerb =
  | 'may'
  | 'if'
  | 'oneOf'
  | 'forEach'
  | 'forEachColor'
  | 'modes'
  | 'defineX'
  | 'repeat'
  | 'again'
  | 'severalTimes'
  | 'together';

/** A process that goes round this often can never stop. */
export const MOST_ROUNDS = 5000;

const NOT_TAKEN: Branch = { effects: NONE, outcome: false };

export const flowEffects: Loaders<FlowVerb> = {
  /** CR 603.5, 118.12. */
  may(effect) {
    const players = loadPlayers(effect.player);
    const steps = loadEffects(effect.effects);
    const { effects } = effect;
    const cost = paymentAsCost(effects);
    const possible: Check =
      cost === null
        ? canBegin(fromFirstThatCounts(effect, steps))
        : (game, frame) =>
            players(game, frame).some((player) =>
              canPay(game, makeBill(player, frame, null, [cost], null)),
            );
    const reason = verbOf(effects);
    const limit = effect.oncePerTurn ? keyOf(effect) : null;
    const accepts = (game: Rules, frame: Frame): boolean => {
      const [player] = players(game, frame);
      if (player === undefined) return false;
      const prompt = { player, reason, source: frame.source, effects };
      // CR 603.2h.
      const isSpent = limit !== null && countUses(game, frame.source, limit) > 0;
      if (!confirm(game, prompt, !isSpent && possible(game, frame))) return false;
      if (limit !== null) noteUse(game, frame.source, limit);
      return true;
    };
    return {
      branch: (game, frame) => (accepts(game, frame) ? { effects, outcome: true } : NOT_TAKEN),
      run(game, frame) {
        if (!accepts(game, frame)) return false;
        const chosen = game.within('isOptional', true);
        if (cost !== null)
          return tryToPay(chosen, makeBill(players(game, frame)[0]!, frame, null, [cost], null));
        const { reversals } = game.work;
        runEffects(chosen, frame, steps);
        // CR 118.12: a payment that had to be reversed was not made.
        return game.work.reversals === reversals;
      },
    };
  },

  if(effect) {
    const holds = loadCondition(effect.condition);
    const then = loadEffects(effect.then);
    const otherwise = effect.otherwise ? loadEffects(effect.otherwise) : [];
    const canThen = canBegin(then);
    const hide = loadCover(effect);
    const canOtherwise = canBegin(otherwise);
    return {
      possible: (game, frame) => (holds(game, frame) ? canThen : canOtherwise)(game, frame),
      branch: (game, frame) =>
        holds(game, frame)
          ? { effects: effect.then, outcome: true }
          : { effects: effect.otherwise ?? NONE, outcome: false },
      run(game, frame) {
        const held = holds(game, frame);
        if (!held) hide?.(game, frame);
        runEffects(game, frame, held ? then : otherwise);
        return held;
      },
    };
  },

  oneOf(effect) {
    const players = loadPlayers(effect.player);
    const words = wordsOfAlternatives(effect.options);
    const options = effect.options.map((effects, index) => {
      const steps = loadEffects(effects);
      return {
        possible: canBegin(effect.villainous ? [] : steps),
        ...wordOption(words[index]!, steps),
      };
    });
    return {
      possible: (game, frame) => options.some(({ possible }) => possible(game, frame)),
      run(game, frame) {
        const [player] = players(game, frame);
        const open = options.filter(({ possible }) => possible(game, frame));
        if (player === undefined || open.length === 0) return false;
        const prompt = {
          player,
          reason: 'oneOf',
          source: frame.source,
          effects: [effect],
          isPrivate: true,
        };
        runEffects(game, frame, chooseOption(game, prompt, open));
        return true;
      },
    };
  },

  /** CR 608.2e, 608.2f. */
  forEach(effect) {
    const { select } = loadSelector(effect.of);
    // One player may dig for several objects, each time in what the last time left.
    const digs = effect.effects.some((one) => one.effect === 'dig');
    const sharesMeans = effect.effects.some((one) => takesFromSamePlace(one, effect.ref));
    const steps = loadEffects(effect.effects);
    return {
      run(game, frame) {
        const selected = select(game, frame);
        const first = effect.inTurn
          ? Math.max(0, selected.indexOf(frame.controller) + (effect.youLast ? 1 : 0))
          : 0;
        const entities =
          first === 0 ? selected : [...selected.slice(first), ...selected.slice(0, first)];
        const frames = entities.map((entity) => {
          const own = copyFrame(frame);
          bind(own, effect.ref, [entity]);
          return own;
        });
        const arePlayers = entities.every(isPlayer);
        if (effect.ordered) runInChosenOrder(game, effect, frames, steps);
        else if (effect.inTurn ?? (sharesMeans || (digs && !arePlayers)))
          for (const own of frames) runEffects(game, own, steps);
        else runForAll(game, frames, steps, arePlayers);
        mergeFrames(frame, frames, distinct);
        return frames.length > 0;
      },
    };
  },

  forEachColor(effect) {
    const colors = loadColorsAmong(effect.among);
    const steps = loadEffects(effect.effects);
    return {
      run(game, frame) {
        const frames = bitsOf(colors(game, frame)).map((color) => {
          const own = copyFrame(frame);
          own.chosenColor = color;
          runEffects(game, own, steps);
          frame.moved = own.moved;
          return own;
        });
        mergeFrames(frame, frames);
        return frames.length > 0;
      },
    };
  },

  /** CR 608.2c: the chosen modes are followed in the order written. */
  modes(effect) {
    const modes = effect.modes.map(loadEffects);
    return {
      run(game, frame) {
        for (const mode of frame.modes) runEffects(game, frame, modes[mode]!);
        return true;
      },
    };
  },

  /** CR 104.4b: a process that must be repeated for ever makes the game a draw. */
  repeat(effect) {
    const steps = loadEffects(effect.effects);
    const goesOn = loadCondition(effect.while);
    return {
      run(game, frame) {
        const { values } = frame;
        for (let round = 0; round < MOST_ROUNDS && game.state.result === null; round++) {
          frame.values = values;
          runEffects(game, frame, steps);
          if (!goesOn(game, frame)) return true;
        }
        game.state.result ??= { winner: null, reason: 'loop' };
        return true;
      },
    };
  },

  again: () => ({ run: () => true }),

  severalTimes(effect) {
    const count = loadCount(effect.count);
    const steps = loadEffects(effect.effects);
    return {
      run(game, frame) {
        const times = Math.min(count(game, frame), MOST_ROUNDS);
        const frames = Array.from({ length: times }, () => copyFrame(frame));
        for (const own of frames) runEffects(game, own, steps);
        mergeFrames(frame, frames);
        return times;
      },
    };
  },

  /** CR 608.2f. */
  together(effect) {
    const steps = loadEffects(effect.effects);
    return {
      possible: (game, frame) => steps.every((step) => step.possible(game, frame)),
      run(game, frame) {
        const batches = steps.map((step) => {
          const commands = step.commands!(game, frame);
          // A later choice leaves out what this one took.
          keepOutcome(
            frame,
            step,
            commands.map(({ subject }) => subject),
          );
          return commands;
        });
        perform(game, batches.flat());
        return steps.flatMap((step, index) => {
          const outcome = outcomeOf(frame, batches[index]!);
          keepOutcome(frame, step, outcome);
          return outcome;
        });
      },
    };
  },

  defineX(effect) {
    const amount = loadCount(effect.amount);
    return {
      run(game, frame) {
        frame.x = amount(game, frame);
        return true;
      },
    };
  },
};

/**
 * CR 608.2d: an option is open if its first action is possible, and the whole of a payment.
 * Later actions depend on what the first does, and are done as far as they can be.
 */
function canBegin(steps: readonly LoadedEffect[]): Check {
  const isPayment = ({ definition }: LoadedEffect): boolean => definition.effect.startsWith('pay');
  const checked = steps.some(isPayment) ? steps : steps.slice(0, 1);
  return (game, frame) => checked.every((step) => step.possible(game, frame));
}

/** CR 118.12: mana and other payments together are one cost, since each may use up what the other needs. */
function paymentAsCost(effects: readonly Effect[]): LoadedCost | null {
  const mana = effects.find((one) => one.effect === 'payMana');
  const actions = effects.filter((one) => one !== mana);
  if (
    mana === undefined ||
    mana.times !== undefined ||
    mana.announcesX ||
    mana.waterbend ||
    mana.costOf ||
    mana.upTo
  )
    return null;
  const isPayment = ({ effect }: Effect): boolean =>
    ['payLife', 'payEnergy', 'sacrifice', 'discard', 'tap', 'move'].includes(effect);
  return actions.length > 0 && actions.every(isPayment)
    ? loadCost({ mana: mana.mana, actions })
    : null;
}

/**
 * CR 609.3, 701.24d: the first action does not decide whether an option is open if it only puts
 * something in a state that it may be in already, or shuffles in what may be nothing.
 */
function fromFirstThatCounts(
  { effects, as }: EffectOf<'may'>,
  steps: readonly LoadedEffect[],
): readonly LoadedEffect[] {
  const [first, second] = effects;
  const setsStatus =
    (first?.effect === 'tap' || first?.effect === 'untap') && first.what.select !== 'choice';
  const isCost = as !== undefined || second === undefined || second.effect === 'reflexive';
  return (setsStatus && !isCost) || shufflesIn(effects) ? steps.slice(1) : steps;
}

/** Where a hidden card decides whether a "may" comes up, the player is asked either way. */
function loadCover({
  condition,
  then: [first],
}: EffectOf<'if'>): ((game: Rules, frame: Frame) => void) | null {
  if (first?.effect !== 'may') return null;
  const players = loadPlayers(first.player);
  const isSecret = loadSecrecy(condition);
  return (game, frame) => {
    const [player] = game.state.quick || !isSecret(game, frame) ? NONE : players(game, frame);
    if (player !== undefined)
      confirm(
        game,
        { player, reason: verbOf(first.effects), source: frame.source, effects: first.effects },
        false,
      );
  };
}

/** The value of each alternative's option. No two are the same. */
export function wordsOfAlternatives(alternatives: readonly (readonly Effect[])[]): string[] {
  const verbs = alternatives.map(verbOf);
  return verbs.map((verb, index) => (verbs.indexOf(verb) === index ? verb : `${verb} ${index}`));
}

/** A word for an option, by its first effect. */
export function verbOf([first]: readonly Effect[]): string {
  if (first?.effect !== 'move') return first?.effect ?? 'nothing';
  if (first.to !== 'library') return first.to;
  const places = ['top', 'second from the top', 'third from the top'];
  return first.position === 'bottom' ? 'bottom' : (places[first.position ?? 0] ?? 'library');
}

function shufflesIn([first, second]: readonly Effect[]): boolean {
  const movesIn = first?.effect === 'move' && first.to === 'library' && first.randomOrder === true;
  return movesIn && first.position === undefined && second?.effect === 'shuffle';
}

/** Whether every round of a loop picks from the same things, so that rounds at once could pick one twice. */
function takesFromSamePlace(effect: Effect, ref: Ref): boolean {
  const picks =
    effect.effect === 'search' || (effect.effect === 'move' && effect.what.select === 'choice');
  return picks && !contains(effect, (node) => node.select === 'bound' && node.ref === ref);
}
