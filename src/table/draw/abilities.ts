/** The printer's words for an ability, as the table shows them. */
import { printAbility } from '../../oracle/index.ts';

const TALLIES =
  /the number of those (\w+) votes is greater than (or equal to )?the number of those (\w+) votes/g;

/** CR 701.38. */
function withVotes(text: string): string {
  return text
    .replace('Have each player, starting with you, vote', 'Starting with you, each player votes')
    .replace('have each player, starting with you, vote', 'starting with you, each player votes')
    .replace(TALLIES, (_, word: string, orEqual: string | undefined, other: string) => {
      return `${word} gets ${orEqual ? 'at least as many votes as' : 'more votes than'} ${other}`;
    })
    .replace(/\beach of those (\w+) votes\b/g, 'each $1 vote')
    .replaceAll('the objects voted for most this way', 'those with the most votes');
}

export function wordAbility(...printed: Parameters<typeof printAbility>): string {
  return withVotes(printAbility(...printed));
}
