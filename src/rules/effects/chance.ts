/** Coins and dice. */
import type { PlayerId } from '../../model/ids.ts';
import { bind } from '../../state/frame.ts';
import { distinct } from '../../state/lists.ts';
import { chooseOption, confirm, type Prompt } from '../choices.ts';
import { randomBelow } from '../knowledge.ts';
import { note, reportAction } from '../pipeline/perform.ts';
import { wordOption } from '../question.ts';
import { loadAmount, loadCount } from '../references/amounts.ts';
import { loadPlayers } from '../references/selectors.ts';
import { instructed } from '../replacement/instructions.ts';
import { Rules } from '../rules.ts';
import type { Loaders } from './behaviour.ts';

export const chanceEffects: Loaders<'flip' | 'roll'> = {
  flip(effect) {
    const players = loadPlayers(effect.player);
    const coins = effect.coins === undefined ? undefined : loadCount(effect.coins);
    return {
      run(game, frame) {
        const [player] = players(game, frame);
        if (player === undefined) return false;
        const prompt = { player, reason: 'coin', source: frame.source };
        if (coins && effect.lost !== undefined) {
          const flips = Array.from({ length: coins(game, frame) }, () => winsFlip(game, prompt));
          const won = flips.filter(Boolean).length;
          bind(frame, effect.lost, flips.length - won);
          return won;
        }
        if (coins) return countHeads(game, prompt, coins(game, frame));
        if (!effect.untilLoss) return winsFlip(game, prompt);
        let wins = 0;
        while (game.state.result === null && winsFlip(game, prompt)) {
          wins++;
          if (effect.mayStop && confirm(game, { ...prompt, reason: 'stop flipping' })) return wins;
        }
        return effect.mayStop ? 0 : wins;
      },
    };
  },

  /** CR 706.1. */
  roll(effect) {
    const dice = loadCount(effect.dice ?? 1);
    const plus = loadAmount(effect.plus ?? 0);
    const players = loadPlayers(effect.player);
    return {
      run(game, frame) {
        const [player] = players(game, frame);
        if (player === undefined) return 0;
        const results = rollDice(game, player, effect.sides, dice(game, frame));
        const odd = results.filter((result) => result % 2 === 1).length;
        if (effect.odd !== undefined) bind(frame, effect.odd, odd);
        if (effect.even !== undefined) bind(frame, effect.even, results.length - odd);
        if (effect.highest !== undefined)
          bind(frame, effect.highest, results.filter((result) => result === effect.sides).length);
        const total = results.reduce((sum, result) => sum + result, 0);
        if (!effect.chooses) return total + plus(game, frame);
        const options = distinct(results.toSorted((one, other) => other - one)).map((result) =>
          wordOption(String(result), result),
        );
        const chosen = chooseOption(
          game,
          { player, reason: 'result', source: frame.source },
          options,
        );
        if (effect.rest !== undefined) bind(frame, effect.rest, total - chosen);
        return chosen;
      },
    };
  },
};

/** One flip, which a replacement effect may make with several coins. The player keeps one of them. */
function flipCoins(game: Rules, player: PlayerId): boolean[] {
  const length = instructed(game, 'flip', player, 1);
  return Array.from({ length }, () => randomBelow(game, 2) === 0);
}

const WIN_OR_LOSE = [wordOption('win', true), wordOption('lose', false)];

/** CR 705.2. The call makes no difference to the odds, so nobody is asked for it. */
function winsFlip(game: Rules, prompt: Prompt): boolean {
  const coins = flipCoins(game, prompt.player);
  const wins = distinct(coins).length > 1 ? chooseOption(game, prompt, WIN_OR_LOSE) : coins[0]!;
  reportAction(game, wins ? 'win flip' : 'lose flip', prompt.player);
  return wins;
}

/** CR 705.2: nobody wins or loses a flip that is only for heads or tails. */
function countHeads(game: Rules, prompt: Prompt, length: number): number {
  const flips = Array.from({ length }, () => flipCoins(game, prompt.player));
  const least = flips.filter((coins) => !coins.includes(false)).length;
  const most = flips.filter((coins) => coins.includes(true)).length;
  if (least === most) return most;
  const options = Array.from({ length: most - least + 1 }, (_, fewer) =>
    wordOption(`${most - fewer} heads`, most - fewer),
  );
  return chooseOption(game, { ...prompt, reason: 'result' }, options);
}

/** The natural results. For each die that a replacement effect adds, the lowest is ignored (CR 706.6). */
function rollDice(game: Rules, player: PlayerId, sides: number, count: number): number[] {
  const length = instructed(game, 'roll', player, count);
  const results = Array.from({ length }, () => 1 + randomBelow(game, sides));
  while (results.length > count) results.splice(results.indexOf(Math.min(...results)), 1);
  for (const result of results) note(game, `roll ${result}`, player, player);
  if (count > 0) reportAction(game, 'roll', player);
  for (const result of results) if (result === sides) reportAction(game, 'roll highest', player);
  return results;
}
