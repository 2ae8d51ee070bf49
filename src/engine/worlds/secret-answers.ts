/** What the others have chosen in secret is made up afresh in a world, as their cards are. */
import type { Question } from '../../rules/question.ts';
import type { Random } from '../../state/random.ts';
import type { Adapter } from '../position.ts';

/** A number that is staked is taken to be below this. */
const LIKELY_NUMBERS = 10;

function isSecret({ effects: [choice] }: Question): boolean {
  return choice?.effect === 'secretNumbers' || (choice?.effect === 'vote' && !!choice.secret);
}

/** There are such answers only while players are still choosing, since all are revealed afterwards. */
export function guessingSecrets(pending: Question, random: Random): Adapter | undefined {
  const mayVoteAgain = pending.kind === 'confirm' && pending.reason === 'vote';
  if (!isSecret(pending) && !mayVoteAgain) return undefined;
  return (_, question, answer) => {
    const { player, effects, kind, options } = question;
    const isSameChoice = mayVoteAgain ? isSecret(question) : effects[0] === pending.effects[0];
    if (player === pending.player || !isSameChoice) return answer;
    const likely = kind === 'number' ? Math.min(options.length, LIKELY_NUMBERS) : options.length;
    return options[random.below(likely)]!;
  };
}
