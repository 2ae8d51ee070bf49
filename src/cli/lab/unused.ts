/** `--unused`: what the bots never did with their cards. */
import { printAbility } from '../../oracle/index.ts';
import type { Run } from '../../sim/index.ts';
import { table, whole } from '../text.ts';

interface UnusedEntry {
  /** It is empty for an ability that an effect granted. */
  name: string;
  action: string;
  ability: string | null;
  offered: number;
}

/** The JSON has a question's reason as the engine names it, such as `accept payLife`. */
function inWords(action: string): string {
  const [, reason] = /^accept (.*)/.exec(action) ?? [];
  if (reason === undefined) return action;
  return `yes to "${reason.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}"`;
}

export function unusedOf(tally: Run['tally']): { json: UnusedEntry[]; lines: string[] } {
  const json = tally.uses
    .unused([...new Set(tally.match.decks.flat())])
    .map(({ name, action, ability, offered }) => ({
      name,
      action,
      ability: ability ? printAbility(ability, name || 'this permanent') : null,
      offered,
    }));
  if (json.length === 0) return { json, lines: ['', 'The bots used every card and ability.'] };
  const rows = json.map(({ name, action, ability, offered }) => [
    whole(offered).padStart('Games offered'.length),
    name || '(granted)',
    ability ?? inWords(action),
  ]);
  const lines = table([['Games offered', 'Card', 'Never used'], ...rows], 3);
  return { json, lines: ['', ...lines.map((line) => line.trimEnd())] };
}
