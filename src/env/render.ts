/** A position as text, with only what one seat knows. */
import type { Action, Decision } from '../model/decisions.ts';
import type { ObjectView, View } from '../model/view.ts';

function describeObject(object: ObjectView): string {
  const { name, types, power, toughness, damage, counters } = object;
  const size = types.includes('creature') ? ` ${power}/${toughness}` : '';
  const status = [
    object.tapped && 'tapped',
    object.attacking && 'attacking',
    object.blocking !== null && 'blocking',
    damage > 0 && `${damage} damage`,
    ...countersOf(counters),
  ].filter(Boolean);
  return `${name || 'face-down'}${size}${status.length > 0 ? ` (${status.join(', ')})` : ''}`;
}

function countersOf(counters: ObjectView['counters']): string[] {
  return Object.entries(counters).map(([kind, count]) => `${count} ${kind}`);
}

/** A line, unless the zone is empty. Like objects are counted. */
function zoneLine(title: string, objects: readonly ObjectView[]): string[] {
  const counts = new Map<string, number>();
  for (const text of objects.map(describeObject)) counts.set(text, (counts.get(text) ?? 0) + 1);
  const items = [...counts].map(([text, count]) => (count > 1 ? `${count} ${text}` : text));
  return items.length === 0 ? [] : [`${title}: ${items.join(', ')}`];
}

function describeAction(action: Action): string {
  if ('value' in action) return String(action.value);
  if ('player' in action) return `player ${action.player}`;
  if (!('name' in action)) return action.type;
  if (action.type === 'object') return action.name || 'face-down';
  const way = 'way' in action && action.way !== 'normal' ? ` (${action.way})` : '';
  return `${'label' in action ? action.label : action.type} ${action.name}`.trim() + way;
}

export function renderText(
  view: View,
  decision: Decision | null,
  actions: readonly Action[],
): string {
  const lines = [`Turn ${view.turn}, player ${view.active}'s ${view.step}`];
  view.players.forEach(({ life, counters, handSize, librarySize, hand, graveyard }, seat) => {
    const sizes = [`${life} life`, `${handSize} in hand`, `${librarySize} in library`];
    const permanents = view.battlefield.filter(({ controller }) => controller === seat);
    lines.push(
      `Player ${seat}: ${[...sizes, ...countersOf(counters)].join(', ')}`,
      ...zoneLine('  Hand', hand),
      ...zoneLine('  Battlefield', permanents),
      ...zoneLine('  Graveyard', graveyard),
    );
  });
  lines.push(...zoneLine('Exile', view.exile), ...zoneLine('Command', view.command));
  lines.push(...view.zones.flatMap(({ name, cards }) => zoneLine(name, cards)), ...view.notes);
  lines.push(...view.stack.toReversed().flatMap((object) => zoneLine('Stack', [object])));
  if (view.result) {
    const { winner, reason } = view.result;
    lines.push(`${winner === null ? 'Nobody' : `Player ${winner}`} has won (${reason})`);
  }
  if (decision) {
    const { player, kind, source, options } = decision;
    lines.push(`Player ${player} decides: ${kind}${source ? `, for ${source.name}` : ''}`);
    lines.push(...actions.map((action, number) => `  ${number}  ${describeAction(action)}`));
    if (actions.length < options.length) lines.push(`  ${actions.length}  next page`);
  }
  return `${lines.join('\n')}\n`;
}
