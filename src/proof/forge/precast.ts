/** Forge resolves scripts of its own while it sets up. The few that have one meaning are read. */
import { contains, walk } from '../../model/definition/walk.ts';
import type { Entry, Seat, StackEntry } from '../format/scenario.ts';
import { labelFor, seatNamed, type Findings } from './entries.ts';

/** `Source`, `Source->target`, `Source:script` or `Source:script->target`. */
interface Cast {
  readonly written: string;
  readonly source: string;
  readonly script: string;
  /** None, or the name of one in a scenario. */
  readonly targets: string[];
}

export interface Precast {
  /** Moves by hand, as they are written in a scenario. */
  readonly moves: object[];
  /** The spells that those cast from the graveyard, so that they end in exile and count for nothing. */
  readonly cards: Entry[];
}

function castsIn(list: string): Cast[] {
  return list.split(';').flatMap((written) => {
    const [action = '', target] = written.split('->').map((part) => part.trim());
    const [source = '', script = ''] = action.split(/:(.*)/s);
    const targets = target === undefined ? [] : [seatNamed(target) ?? labelFor(target)];
    const cast = { written: written.trim(), source: source.replaceAll('^', ':'), script, targets };
    return action === '' ? [] : [cast];
  });
}

export function readPrecast(
  list: string,
  by: Seat,
  entries: readonly Entry[],
  ignoresDraws: boolean,
  findings: Findings,
): Precast {
  const precast: Precast = { moves: [], cards: [] };
  for (const cast of castsIn(list)) {
    const { written, source, script, targets } = cast;
    if (script === 'TrigShuffle' && ignoresDraws) continue;
    if (script === '' && isInstantOrSorcery(source, findings)) {
      const as = `precast ${by}${precast.cards.length + 1}`;
      precast.cards.push({ card: source, as });
      precast.moves.push(
        { by, flashback: as, mana: '{0}', targets, anyTime: true },
        { resolve: 'top' },
      );
      continue;
    }
    const move = moveFor(cast, entries, findings);
    if (move === undefined) findings.refuse(`the script "${written}"`);
    else precast.moves.push({ by, ...move });
  }
  return precast;
}

/** In the order in which they are put there. */
export function readStack(list: string, by: Seat, findings: Findings): StackEntry[] {
  return castsIn(list).flatMap(({ written, source, script, targets }) => {
    if (script === '' && findings.cards.find(source)) return [{ card: source, by, targets }];
    findings.refuse(`"${written}" on the stack`);
    return [];
  });
}

function isInstantOrSorcery(name: string, { cards }: Findings): boolean {
  const found = cards.find(name);
  // One that is not supported is refused as that, when it is set up.
  if (!found?.supported) return found !== undefined;
  const { types } = found.definition.faces[0];
  return types.includes('instant') || types.includes('sorcery');
}

function moveFor(
  { source, script, targets }: Cast,
  entries: readonly Entry[],
  findings: Findings,
): object | undefined {
  // A source that is given by name is a new card, so it can only endure by a token (CR 701.63a).
  const size = /^CustomScript:DB\$ ?Endure ?\| ?Num\$ ?([1-9]\d{0,2})$/.exec(script)?.[1];
  if (size !== undefined && targets.length === 0 && !/^\d+$/.test(source))
    return { perform: `Create a ${size}/${size} white Spirit creature token.` };
  const amount = earthbendAmount(source, script, findings);
  const [land] = targets;
  if (amount === undefined || !entries.some(({ as }) => as !== undefined && as === land))
    return undefined;
  return { perform: `Earthbend ${amount}.`, source: land, targets };
}

function earthbendAmount(source: string, script: string, { cards }: Findings): string | undefined {
  if (script !== 'TrigEarthbend')
    return /^CustomScript:DB\$ ?Earthbend ?\| ?Num\$ ?(\d{1,3})$/.exec(script)?.[1];
  const found = cards.find(source);
  const amounts: unknown[] = [];
  walk(found?.supported && found.definition, ({ effects }) => {
    if (!contains(effects, ({ action }) => action === 'earthbend')) return;
    walk(effects, ({ counter, count }) => counter === '+1/+1' && amounts.push(count));
  });
  return amounts.length === 1 && typeof amounts[0] === 'number' ? String(amounts[0]) : undefined;
}
