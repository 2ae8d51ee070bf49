import { checkDeckInFormat, formatNamed } from '../../cards/formats.ts';
import { GET_CARDS, checkDeck, type DeckCheck } from '../../cards/resolve.ts';
import { Exit } from '../exit.ts';
import { readCardSources, readDeckQuietly } from '../inputs.ts';
import { playableOf } from '../lab/files.ts';
import { describeRemarks, standInRemarks } from '../lab/warnings.ts';
import type { CardOptions, RulesOptions } from '../options.ts';
import type { CommandOutput } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';
import { counted, indented } from '../text.ts';

export interface CheckOptions extends CardOptions, RulesOptions {
  readonly format?: string;
}

export async function deckCheck(path: string, options: CheckOptions): Promise<CommandOutput> {
  const format = options.format === undefined ? undefined : formatNamed(options.format);
  const ruleset = await readRuleset(options);
  const deck = await readDeckQuietly(path);
  const { pool, listings } = await readCardSources(options);
  const check = format
    ? checkDeckInFormat(deck, pool, format, listings())
    : checkDeck(deck, pool, ruleset);
  const { main, sideboard, commanders, problems, playable, legal } = check;
  const { notes = [] } = deck;
  const entries = options.standIns ? [...deck.commanders, ...deck.main, ...deck.sideboard] : [];
  const standIns = standInRemarks(playableOf(entries, pool).cards);
  const where = format ? `in ${format}` : `under the ruleset "${ruleset?.name}"`;
  const lines = [
    `${deck.name}: ${counted(main, 'card')} in the main deck, ${sideboard} in the sideboard.`,
    ...commanders.map((name) => `Commander: ${name}`),
    ...notes.map(indented),
    ...problems.map(indented),
    verdictOf(check),
    ...(legal === undefined ? [] : [`It is ${legal ? 'legal' : 'not legal'} ${where}.`]),
    ...describeRemarks(standIns),
  ];
  const isYes = format ? legal : playable && legal !== false;
  return {
    exit: isYes ? Exit.Done : Exit.No,
    json: {
      ...check,
      notes,
      ...(options.standIns && { standIns: standIns.rows.map(({ item }) => item) }),
    },
    lines,
  };
}

function verdictOf({ playable, unsupported, unknown }: DeckCheck): string {
  if (playable) {
    return `The deck can be played.${unknown.length + unsupported.length > 0 ? ' Matches leave out the sideboard cards above.' : ''}`;
  }
  const fix = ` Correct each unknown name, or ${GET_CARDS}.`;
  return `The deck cannot be played.${unknown.length > 0 ? fix : ''}`;
}
