/** The printer's words for an ability, as the table shows them. */
import { printAbility } from '../../oracle/index.ts';

/** The engine keeps the cards outside the game in the command zone, and the printer says so. */
const OUTSIDE = /\b(?:(an?) )?sideboard ([^.]*?) (?:from|in) the command zone/g;

function withArticle(article: string | undefined, noun: string): string {
  if (article === undefined) return noun;
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** CR 400.11. A card that was never in the game is put into a hand, and not returned to it. */
function withWishes(text: string): string {
  return text
    .replace(OUTSIDE, (_, article: string | undefined, noun: string) => {
      return `${withArticle(article, noun)} from outside the game`;
    })
    .replace(/\b([Rr])eturn ([^.]*? from outside the game) to\b/g, (_, initial, what: string) => {
      return `${initial === 'R' ? 'Put' : 'put'} ${what} into`;
    })
    .replace(/(from outside the game[^.]*?)(?: and r|\. R)eturn it to\b/g, '$1 and put it into');
}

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
  return withVotes(withWishes(printAbility(...printed)));
}
