import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { COLOR_PAIRS } from '../../bots/limited/colors.ts';
import { limitedSections } from '../../report/sections.ts';
import { limitedFigures, type LimitedFigures } from '../../sim/index.ts';
import {
  KNOWN_SETS,
  cubeOf,
  findSet,
  setByRarity,
  type LimitedSet,
} from '../../sim/limited/sets.ts';
import { readCardSources, readDeck } from '../inputs.ts';
import { conduct } from '../lab/experiment.ts';
import type { LabOptions } from '../lab/flags.ts';
import { cardTable, rangeOf, rateOf } from '../lab/run-text.ts';
import type { CommandOutput } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';
import { labelOf } from '../read-text.ts';
import { table, whole } from '../text.ts';

export interface LimitedOptions extends LabOptions {
  readonly sealed?: boolean;
}

const CARD_FILE = /\.(ya?ml|jsonl?)(\.gz)?$/i;

/** A set's code has no dot or slash. */
function isFile(source: string): boolean {
  if (KNOWN_SETS.some(({ code }) => code === source.toLowerCase())) return false;
  return /[./\\]|^-$/.test(source) || existsSync(source);
}

export async function readSet(source: string, options: LimitedOptions): Promise<LimitedSet> {
  if (CARD_FILE.test(source)) {
    const { pool, added } = await readCardSources({
      ...options,
      cards: [...(options.cards ?? []), source],
    });
    const members = added.at(-1)!;
    return setByRarity(
      parse(source).name,
      members,
      pool,
      Object.keys(members[0]!.rarities ?? {})[0],
    );
  }
  const { pool, listings } = await readCardSources(options);
  if (!isFile(source)) return findSet(source, pool, () => [...listings().values()]);
  return cubeOf(await readDeck(source), pool, labelOf(source));
}

export async function limited(source: string, options: LimitedOptions): Promise<CommandOutput> {
  return draft(source, await readSet(source, options), options, describeSet);
}

export async function draft(
  source: string,
  { name, cards, booster, cube, leftOut }: LimitedSet,
  options: LimitedOptions,
  describe: (figures: LimitedFigures) => string[],
): Promise<CommandOutput> {
  const format = options.sealed ? 'sealed' : 'draft';
  return conduct(
    {
      title: `${name} ${format}`,
      plan: {
        ruleset: await readRuleset(options),
        decks: [cards],
        design: { kind: 'limited', format, booster, cube },
        names: COLOR_PAIRS.map((pair) => pair.name),
      },
      decks: [],
      inputs: isFile(source) ? [source] : [],
      findings: ({ tally }) => {
        const figures = limitedFigures(tally);
        const title = 'Cards that cannot be played, and were in no booster (see --stand-ins)';
        return {
          json: { set: isFile(source) ? name : source.toLowerCase(), format, ...figures, leftOut },
          lines: describe(figures),
          sections: limitedSections(figures),
          warnings: [
            { table: 'leftOut', title, rows: leftOut.map((item) => ({ deck: '', item })) },
          ],
        };
      },
    },
    options,
  );
}

function describeSet({ cards, colorPairs }: LimitedFigures): string[] {
  const pairs = colorPairs.map((pair) => [
    pair.colors,
    whole(pair.games),
    rateOf(pair),
    rangeOf(pair.interval),
  ]);
  return [
    ...cardTable('Card', cards),
    '',
    ...table([['Colours', 'Games', 'Won', '95% interval'], ...pairs], 1),
  ];
}
