import type { Bot, Situation } from '../../engine/bot.ts';

/** Plays a land, casts what it can in its own main phase, and attacks with everything. */
export function heuristicBot(): Bot {
  return { decide };
}

function decide(situation: Situation): number {
  const { kind, count, random, player } = situation;
  if (kind === 'mulligan' || kind === 'payment') return 0;
  if (kind === 'attack') return count - 1;
  if (kind !== 'priority') return random.below(count);
  const { active, step } = situation.view();
  if (active !== player || step !== 'main1') return 0;
  const { options } = situation.decision();
  const land = options.findIndex(({ type }) => type === 'play');
  const spell = options.findIndex(({ type }) => type === 'cast');
  return land >= 0 ? land : Math.max(0, spell);
}
