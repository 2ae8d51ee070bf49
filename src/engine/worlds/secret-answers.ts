/** What the others have chosen in secret is made up afresh in a world, as their cards are. */
import type { Question } from '../../rules/question.ts';
import type { Random } from '../../state/random.ts';
import type { Adapter } from '../position.ts';

/** A number that is staked is taken to be below this. */
const LIKELY_NUMBERS = 10;

/** There are such answers only while players are still choosing, since all are revealed afterwards. */
export function guessingSecrets(pending: Question, random: Random): Adapter | undefined {
  const [choice] = pending.effects;
  const isSecret =
    choice?.effect === 'secretNumbers' || (choice?.effect === 'vote' && choice.secret === true);
  if (!isSecret) return undefined;
  return (_, { player, effects, kind, options }, answer) => {
    if (player === pending.player || effects[0] !== choice) return answer;
    const likely = kind === 'number' ? Math.min(options.length, LIKELY_NUMBERS) : options.length;
    return options[random.below(likely)]!;
  };
}
