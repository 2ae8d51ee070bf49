/** A token that is typed in a card's words, such as "1/1 white Soldier token with flying". */
import type { CardPool } from '../../cards/index.ts';
import { COLORS } from '../../model/words.ts';
import type { StandIn } from '../../proof/format/scenario.ts';
import { parseScenario } from '../../proof/format/schema.ts';
import { Problem } from '../../proof/problems.ts';
import { plainSetup } from '../../proof/saved/plain.ts';
import { layOut } from '../../proof/source.ts';
import { SUBTYPE_SETS } from '../../model/subtypes.ts';
import { capitalize } from '../draw/words.ts';

/** The words that a card would have, of which people leave some out. */
function inCardsWords(typed: string): string {
  const words = typed
    .toLowerCase()
    .split(/\s+/)
    .map((word) => {
      return SUBTYPE_SETS.has(capitalize(word)) ? capitalize(word) : word;
    });
  if (!/^\d+\/\d+$/.test(words[0]!)) return words.join(' ');
  if (![...COLORS, 'colorless'].some((color) => words.includes(color)))
    words.splice(1, 0, 'colorless');
  if (!words.includes('creature')) words.splice(words.indexOf('token'), 0, 'creature');
  return words.join(' ');
}

/** The compiler reads the words, and the token that they create is written as a stand-in. */
export function readToken(typed: string, cards: CardPool): StandIn | undefined {
  if (!/\btoken\b/i.test(typed)) return undefined;
  try {
    const byHand = [{ perform: `Create a ${inCardsWords(typed)}.` }];
    const scenario = parseScenario({ name: 'A token', strict: false, setup: { byHand } });
    const { table } = layOut(scenario, { cards }, { assume: () => undefined });
    return (plainSetup(table) as { standIns?: StandIn[] }).standIns?.[0];
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}
