import { COLOR_PAIRS } from '../../bots/limited/colors.ts';
import { limitedSections } from '../../report/sections.ts';
import { limitedFigures, type LimitedFigures } from '../../sim/index.ts';
import { findSet } from '../../sim/limited/sets.ts';
import { readPool } from '../inputs.ts';
import { conduct } from '../lab/experiment.ts';
import type { LabOptions } from '../lab/flags.ts';
import { cardTable, rangeOf, rateOf } from '../lab/run-text.ts';
import type { CommandOutput } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';
import { table, whole } from '../text.ts';

export interface LimitedOptions extends LabOptions {
  readonly sealed?: boolean;
}

export async function limited(code: string, options: LimitedOptions): Promise<CommandOutput> {
  const { name, cards, booster } = findSet(code, await readPool(options));
  const format = options.sealed ? 'sealed' : 'draft';
  return conduct(
    {
      title: `${name} ${format}`,
      plan: {
        ruleset: await readRuleset(options),
        decks: [cards],
        design: { kind: 'limited', format, booster },
      },
      entrants: COLOR_PAIRS.map((pair) => pair.name),
      inputs: [],
      findings: ({ tally }) => {
        const figures = limitedFigures(tally);
        return {
          json: { set: code.toLowerCase(), format, ...figures },
          lines: describeSet(figures),
          sections: limitedSections(figures),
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
