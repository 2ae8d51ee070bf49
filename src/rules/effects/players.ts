/** Effects on players and on the course of the game. */
import type { EffectOf } from '../../model/definition/index.ts';
import { SELF, modify } from '../../model/definition/shorthand.ts';
import { parseManaCost } from '../../model/mana.ts';
import type { Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { UNBOUNDED, playerHas } from '../abilities/statics.ts';
import { chooseX, MOST_X, possibleXs } from '../casting/x.ts';
import { loadAddMana } from '../mana/adding.ts';
import { loadOutput } from '../mana/production.ts';
import {
  type Bill,
  acceptAnyMana,
  addMana,
  addWaterbending,
  makeBill,
  reprice,
} from '../payment/bill.ts';
import { canPay } from '../payment/pay.ts';
import { tryToPay } from '../payment/reversal.ts';
import { gainLife, loseLife, payLife } from '../pipeline/commands.ts';
import { perform } from '../pipeline/perform.ts';
import { loadCount, loadCountFor, loadInspected, statOf } from '../references/amounts.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import { playersAmong } from '../references/subjects.ts';
import { unreplaced } from '../replacement/instructions.ts';
import { isForbidden } from '../replacement/replace.ts';
import { loseUnspentMana } from '../replacement/unspent-mana.ts';
import type { Rules } from '../rules.ts';
import { loseGame } from '../turn/losing.ts';
import { endCombatPhase, endTurn } from '../turn/steps.ts';
import type { Behaviour, Loaders } from './behaviour.ts';
import { awaitNextPhase, loadExtraTurn } from './extra-turns.ts';
import { loadEffects, performCounting, runEffects } from './load.ts';
import type { LoadedEffect } from './load.ts';

type PlayersVerb =
  | 'setLife'
  | 'exchangeLife'
  | 'endTurn'
  | 'loseMana'
  | 'gainLife'
  | 'loseLife'
  | 'payLife'
  | 'payMana'
  | 'addMana'
  | 'extraTurn'
  | 'extraPhase'
  | 'extraStep'
  | 'win'
  | 'lose';

export const playerEffects: Loaders<PlayersVerb> = {
  /** CR 119.7. */
  gainLife(effect) {
    const { commands } = loadLifeChange(effect, gainLife);
    const { select, choice } = loadSelector(effect.player);
    const takers = choice?.candidates ?? select;
    return {
      commands,
      possible: (game, frame) =>
        playersAmong(game, takers(game, frame)).some((one) => !isForbidden(game, gainLife(one, 1))),
    };
  },

  loseMana(effect) {
    const players = loadPlayers(effect.player);
    return {
      run(game, frame) {
        for (const player of players(game, frame)) loseUnspentMana(game, player, () => false);
        return true;
      },
    };
  },
  loseLife(effect) {
    const { commands } = loadLifeChange(effect, (player, amount) =>
      loseLife(player, amount, effect.cause),
    );
    if (effect.as === undefined) return { commands };
    return { run: (game, frame) => performCounting(game, commands(game, frame)) };
  },

  /** CR 119.4, 119.8. */
  payLife(effect) {
    const { commands } = loadLifeChange(effect, payLife);
    return {
      commands,
      possible: (game, frame) =>
        commands(game, frame).every((payment) => {
          return payment.amount <= game.player(payment.player).life && !isForbidden(game, payment);
        }),
    };
  },

  /** CR 608.2g. */
  payMana(effect) {
    if (effect.upTo !== undefined) return loadRepeatedPayment(effect);
    const players = loadPlayers(effect.player);
    const cost = parseManaCost(effect.mana)!;
    const priced = effect.costOf && loadInspected(effect.costOf);
    const times = loadCount(effect.times ?? 1);
    const mostX = loadCount(effect.xAtMost ?? MOST_X);
    const bills = (game: Rules, frame: Frame): Bill[] =>
      players(game, frame).map((player) => {
        const bill = makeBill(player, frame, null, NONE, null);
        if (priced) addManaCost(game, bill, priced(game, frame)[0], cost.generic);
        for (let left = priced ? 0 : times(game, frame); left > 0; left--)
          (effect.waterbend ? addWaterbending : addMana)(bill, cost);
        if (playerHas(game, 'anyColor', player)) acceptAnyMana(bill, true);
        return bill;
      });
    const isPayable = (game: Rules, frame: Frame): boolean =>
      bills(game, frame).some((bill) => canPay(game, bill));
    return {
      possible: (game, frame) => isPayable(game, effect.announcesX ? { ...frame, x: 0 } : frame),
      run(game, frame) {
        const [player] = players(game, frame);
        if (effect.announcesX && player !== undefined) {
          // CR 107.3f.
          const values = possibleXs(
            (x) => x <= mostX(game, frame) && isPayable(game, { ...frame, x }),
            () => true,
            true,
          );
          frame.x = chooseX(
            game,
            { player, reason: 'x', source: frame.source, effects: [effect] },
            values.length > 0 ? values : [0],
          );
        }
        return bills(game, frame).filter((bill) => tryToPay(game, bill)).length > 0;
      },
    };
  },

  /** CR 119.5. */
  setLife(effect) {
    const players = loadPlayers(effect.player);
    const total = loadCountFor(effect.amount);
    return {
      commands: (game, frame) =>
        players(game, frame)
          .map((player) => {
            const change = total(game, frame, player) - game.player(player).life;
            return change > 0 ? gainLife(player, change) : loseLife(player, -change);
          })
          .filter(({ amount }) => amount > 0),
    };
  },

  exchangeLife: loadLifeExchange,
  endTurn: ({ combat }) => ({
    run(game) {
      (combat ? endCombatPhase : endTurn)(game);
      return true;
    },
  }),

  addMana(effect) {
    const output = loadOutput(effect.mana);
    return {
      run: loadAddMana(effect),
      possible: (game, frame) => output(game, frame).some((units) => units.length > 0),
    };
  },

  extraTurn: loadExtraTurn,

  extraStep: (effect) => ({
    run({ state, ruleset }) {
      const position = ruleset.steps.findIndex(({ like }) => like === effect.step);
      if (position >= 0) state.extraSteps = [position, ...state.extraSteps];
      return true;
    },
  }),

  /** CR 500.8, 500.10: the phase that was added last comes first. */
  extraPhase(effect) {
    const count = loadCount(effect.count);
    return {
      run(game, frame) {
        const { state, ruleset } = game;
        const steps = effect.steps
          .map((name) => ruleset.steps.findIndex(({ like }) => like === name))
          .filter((position) => position >= 0);
        const phases = Array.from({ length: count(game, frame) }, () => steps);
        state.extraPhases = [...phases.flat(), ...state.extraPhases];
        if (effect.opening) awaitNextPhase(game, frame, effect.opening);
        return true;
      },
    };
  },

  /** CR 104.2b. */
  win(effect) {
    const players = loadPlayers(effect.player);
    return {
      run(game, frame) {
        const [winner] = players(game, frame);
        if (winner !== undefined && !playerHas(game, 'cantWin', winner))
          game.state.result ??= { winner, reason: 'effect' };
        return true;
      },
    };
  },

  /** CR 104.3e. */
  lose(effect) {
    const players = loadPlayers(effect.player);
    return {
      run(game, frame) {
        const losers = players(game, frame)
          .filter((player) => !playerHas(game, 'cantLose', player))
          .map((player) => ({
            player,
            reason: 'effect' as const,
          }));
        loseGame(game, unreplaced(game, losers));
        return true;
      },
    };
  },
};

function loadLifeChange(
  effect: EffectOf<'gainLife' | 'loseLife' | 'payLife'>,
  change: typeof gainLife,
): { commands: (game: Rules, frame: Frame) => Command[] } {
  const players = loadPlayers(effect.player);
  const count = loadCount(effect.amount);
  return {
    commands(game, frame) {
      const amount = count(game, frame);
      return amount === 0 ? [] : players(game, frame).map((player) => change(player, amount));
    },
  };
}

/** The player has chosen to pay, so it is at least once. */
function loadRepeatedPayment({ upTo, ...once }: EffectOf<'payMana'>): Behaviour {
  const players = loadPlayers(once.player);
  const most = loadCount(upTo === 'any' ? Infinity : upTo!);
  const [payment] = loadEffects([{ ...once, times: { measure: 'x' } }]) as [LoadedEffect];
  return {
    possible: (game, frame) => payment.possible(game, { ...frame, x: 1 }),
    run(game, frame) {
      const [player] = players(game, frame);
      const isPayable = (x: number): boolean =>
        x <= most(game, frame) && payment.possible(game, { ...frame, x });
      const counts = possibleXs(isPayable, (x) => x > 0, true);
      if (player === undefined || counts.length === 0) return 0;
      const x = chooseX(
        game,
        { player, reason: 'x', source: frame.source, effects: [payment.definition] },
        counts,
      );
      return payment.run(game, { ...frame, x }) ? x : 0;
    },
  };
}

/** CR 107.3h, 118.6: its X is 0, and what has no mana cost cannot be paid for. */
function addManaCost(game: Rules, bill: Bill, object: GameObject | undefined, less: number): void {
  const cost = object && game.traits(object).cost;
  if (cost) addMana(bill, { ...cost, xs: 0 });
  else bill.generic = UNBOUNDED;
  reprice(bill, [{ symbols: null, times: -less }]);
}

/** CR 701.12a: it is done in full or not at all. */
function loadLifeExchange({ between, stat }: EffectOf<'exchangeLife'>): Behaviour {
  const players = loadPlayers(between);
  const resizing =
    stat && loadEffects([modify(SELF, [{ change: 'base', [stat]: { measure: 'x' } }], 'forever')]);
  return {
    run(game, frame) {
      const parties = players(game, frame);
      const totals = parties.map((player) => game.player(player).life);
      const source = game.find(frame.source);
      if (stat && source?.zone === Zone.Battlefield) totals.push(statOf(game, source, stat));
      if (totals.length !== 2) return false;
      const changes = parties
        .map((player, index) => {
          const change = totals[1 - index]! - totals[index]!;
          return change > 0 ? gainLife(player, change) : loseLife(player, -change);
        })
        .filter(({ amount }) => amount > 0);
      if (changes.some((change) => isForbidden(game, change))) return false;
      perform(game, changes);
      if (resizing) runEffects(game, { ...frame, x: totals[0]! }, resizing);
      return true;
    },
  };
}
