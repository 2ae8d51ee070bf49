/** The figures that a report can show in place of the whole board. */
import type { PlayerId } from '../model/ids.ts';
import { isOneOf } from '../model/words.ts';
import { sourcesOf } from '../rules/mana/sources.ts';
import { mostFrom } from '../rules/payment/bound.ts';
import { countCounters } from '../state/objects.ts';
import { Zone } from '../state/zones.ts';
import { showPermanent, showPool, tally, zoneOf } from './board.ts';
import { PLAYER_ZONES, playerAt, SEATS } from './format/scenario.ts';
import { invalid } from './problems.ts';
import type { ScenarioGame } from './scenario-game.ts';

const OF_A_PLAYER = ['life', 'mana', 'poison', ...PLAYER_ZONES] as const;
const OF_THE_GAME = ['stack', 'step'];

export function checkFigures(table: ScenarioGame, figures: readonly string[]): void {
  for (const figure of figures) {
    if (valueOf(table, figure) !== undefined && isKnown(table, figure)) continue;
    const known = [...OF_A_PLAYER.map((key) => `A.${key}`), ...OF_THE_GAME].join(', ');
    throw invalid(`"${figure}" cannot be shown. A figure is a card's name, or like ${known}`, [
      'show',
    ]);
  }
}

export function showFigures(table: ScenarioGame, figures: readonly string[]): string {
  return figures.map((figure) => `${figure}: ${valueOf(table, figure)}`).join(' | ');
}

function isKnown({ names }: ScenarioGame, figure: string): boolean {
  return (
    OF_THE_GAME.includes(figure) || /^[A-P]\./.test(figure) || names.objects(figure).length > 0
  );
}

function valueOf(table: ScenarioGame, figure: string): string | number | undefined {
  const { game, names } = table;
  if (figure === 'stack') return names.list(game.stack.toReversed());
  if (figure === 'step') return game.step.name;
  const [seat = '', key = ''] = figure.split('.');
  if (!isOneOf(SEATS, seat) || names.labelled(figure)) {
    const permanents = names.objects(figure).filter(({ zone }) => zone === Zone.Battlefield);
    return permanents.length === 0
      ? 'not in play'
      : tally(permanents.map(({ id }) => showPermanent(table, id)));
  }
  const player = playerAt(seat);
  if (!isOneOf(OF_A_PLAYER, key) || player >= game.state.players.length) return undefined;
  if (key === 'life') return game.player(player).life;
  if (key === 'poison') return countCounters(game.player(player).counters, 'poison');
  if (key === 'mana') return manaLeft(table, player);
  const ids = zoneOf(game, player, key);
  return key === 'library' ? ids.length : tally(ids.map((id) => names.describe(id)));
}

/** The pool, and the most that each source which could be used now would add to it. */
function manaLeft({ game }: ScenarioGame, player: PlayerId): string | number {
  const { pool } = game.player(player);
  const total = sourcesOf(game, player).all.reduce(
    (sum, { id }) => sum + mostFrom(game, player, id).most,
    pool.length,
  );
  return pool.length === 0
    ? total
    : `${total} (${showPool(pool.map(({ type }) => type))} in the pool)`;
}
