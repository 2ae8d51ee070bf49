/** What a reader must know before believing a run's figures. */
import { standInsAmong } from '../../cards/stand-ins.ts';
import type { Remarks } from '../../report/report.ts';
import type { Caution, DeckList } from '../../sim/index.ts';
import { indented, wrapped } from '../text.ts';
import type { NamedDeck } from './files.ts';

export function standInRemarks(cards: DeckList): Remarks {
  return {
    table: 'standIns',
    title: 'Stand-ins, which play without the abilities that were not read',
    rows: standInsAmong(cards).map((item) => ({ deck: '', item })),
  };
}

export function ruleRemarks(decks: readonly NamedDeck[], ruleset = ''): Remarks {
  return {
    table: 'illegal',
    title: `Not legal under the ruleset "${ruleset}", and played all the same`,
    rows: [...new Set(decks)].flatMap(({ name, problems }) =>
      problems.map((item) => ({ deck: name, item })),
    ),
  };
}

function inBrief({ kind, share }: Caution): string {
  const part = `${Math.round(100 * share)}%`;
  return kind === 'unused'
    ? `the bot seldom uses ${part} of its spells`
    : `${part} of its games are unfinished`;
}

/** For each deck: what to print next to its win rate, or nothing. */
export function cautionsByDeck(cautions: readonly Caution[], decks: number): string[] {
  return Array.from({ length: decks }, (_, deck) => {
    const own = cautions.filter((caution) => caution.deck === deck);
    return own.length === 0 ? '' : `Caution: ${own.map(inBrief).join(', and ')}`;
  });
}

export function cautionRemarks(cautions: readonly Caution[], names: readonly string[]): Remarks {
  const rows = cautions.map((caution) => ({
    deck: names[caution.deck]!,
    item: inBrief(caution) + (caution.cards.length > 0 ? ` (${caution.cards.join('; ')})` : ''),
  }));
  return {
    table: 'cautions',
    title: 'Do not trust the results of these decks, or against them',
    // A deck may be among its own opponents.
    rows: [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()],
  };
}

export function describeRemarks({ title, rows }: Remarks): string[] {
  if (rows.length === 0) return [];
  const decks = [...new Set(rows.map(({ deck }) => deck))];
  const lines = decks.flatMap((name) => {
    const items = rows.filter(({ deck }) => deck === name).map(({ item }) => item);
    const parts = items.map((item, index) =>
      index < items.length - 1 && !item.endsWith('.') ? `${item};` : item,
    );
    return wrapped(name === '' ? parts : parts.with(0, `${name}: ${parts[0]}`));
  });
  return ['', `${title}:`, ...lines.map(indented)];
}
