import { GET_CARDS, checkDeck, type DeckCheck } from '../../cards/resolve.ts';
import { Exit } from '../exit.ts';
import { readDeckQuietly, readPool } from '../inputs.ts';
import type { CardOptions, RulesOptions } from '../options.ts';
import type { CommandOutput } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';
import { counted, indented } from '../text.ts';

export async function deckCheck(
  path: string,
  options: CardOptions & RulesOptions,
): Promise<CommandOutput> {
  const ruleset = await readRuleset(options);
  const deck = await readDeckQuietly(path);
  const check = checkDeck(deck, await readPool(options), ruleset);
  const { main, sideboard, commanders, problems, playable } = check;
  const { notes = [] } = deck;
  const lines = [
    `${deck.name}: ${counted(main, 'card')} in the main deck, ${sideboard} in the sideboard.`,
    ...commanders.map((name) => `Commander: ${name}`),
    ...notes.map(indented),
    ...problems.map(indented),
    verdictOf(check),
    ...(ruleset
      ? [`It is ${check.legal ? 'legal' : 'not legal'} under the ruleset "${ruleset.name}".`]
      : []),
  ];
  return {
    exit: playable && check.legal !== false ? Exit.Done : Exit.No,
    json: { ...check, notes },
    lines,
  };
}

function verdictOf({ playable, unsupported, unknown }: DeckCheck): string {
  if (playable) {
    return `The deck can be played.${unknown.length + unsupported.length > 0 ? ' Games do not use its sideboard.' : ''}`;
  }
  const fix = ` Correct each unknown name, or ${GET_CARDS}.`;
  return `The deck cannot be played.${unknown.length > 0 ? fix : ''}`;
}
