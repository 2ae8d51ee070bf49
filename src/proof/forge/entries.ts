/** Forge's lists of cards, as the entries of a setup. */
import type { CardPool } from '../../cards/index.ts';
import { addStandIn } from '../cards.ts';
import type { Entry, FaceDown, Seat, SetupZone, StandIn } from '../format/scenario.ts';
import { describedToken, scriptedToken } from './tokens.ts';

/** What the reader of a list tells the reader of the whole file. */
export interface Findings {
  readonly cards: CardPool;
  readonly standIns: StandIn[];
  /** Notes a thing that cannot be set up. */
  refuse(what: string): void;
  /** Notes a card that is not in the pool. */
  lack(name: string): void;
  /** Notes what a player chose as a permanent entered. */
  answer(seat: Seat, names: string[]): void;
  /** Stops at a thing that is written wrongly. */
  reject(why: string): never;
}

const COUNTERS = new Map([
  ['P1P1', '+1/+1'],
  ['M1M1', '-1/-1'],
  ['FIRSTSTRIKE', 'first strike'],
  ['DOUBLESTRIKE', 'double strike'],
]);

/** These say only which printing it is, or how Forge should go about placing it. */
const WITHOUT_EFFECT = ['Set', 'Art', 'NoETBTrigs'];

const FACES_DOWN = new Map<string, FaceDown>([
  ['Manifested', 'manifested'],
  ['Cloaked', 'cloaked'],
]);

const SEATS = new Map<string, Seat>([
  ['human', 'A'],
  ['p0', 'A'],
  ['ai', 'B'],
  ['p1', 'B'],
  ['p2', 'C'],
  ['p3', 'D'],
]);

export function seatNamed(name: string): Seat | undefined {
  return SEATS.get(name.toLowerCase());
}

export function labelFor(id: string): string {
  return `id ${id.trim()}`;
}

export function wholeNumber(written: string, what: string, findings: Findings): number {
  if (/^-?\d{1,6}$/.test(written)) return Number(written);
  return findings.reject(`${what} must be a whole number, not "${written}"`);
}

/** Reads `P1P1=2,LORE=1`. */
export function readCounters(written: string, findings: Findings): Record<string, number> {
  const piles = written
    .split(',')
    .filter(Boolean)
    .map((pile): [string, number] => {
      const [kind = '', count = ''] = pile.split('=').map((part) => part.trim());
      const size = kind.replace(/^([PM])(\d)([PM])(\d)$/, '$1$2/$3$4');
      const name =
        size === kind ? kind.toLowerCase() : size.replaceAll('P', '+').replaceAll('M', '-');
      return [
        COUNTERS.get(kind) ?? name,
        wholeNumber(count, `the number of ${kind} counters`, findings),
      ];
    });
  return Object.fromEntries(piles);
}

export function readEntries(
  list: string,
  zone: SetupZone,
  seat: Seat,
  findings: Findings,
): Entry[] {
  const written = list
    .split(';')
    .map((card) => card.trim())
    .filter(Boolean);
  return written.flatMap((card) => {
    const [name, ...modifiers] = card.split('|').map((part) => part.trim());
    const entry = readCard(name!, findings);
    if (entry === undefined) return [];
    // A permanent has exactly the counters that are listed.
    if (zone === 'battlefield') entry.counters = {};
    for (const modifier of modifiers.filter(Boolean)) {
      const chosen = /^ChosenCards:(.+)$/.exec(modifier)?.[1];
      if (chosen === undefined) applyModifier(entry, modifier, findings);
      else findings.answer(seat, chosen.split(',').map(labelFor));
    }
    if (zone === 'command' && !entry.commander)
      findings.refuse(`${entry.card} in the command zone, where it is no commander`);
    return [entry];
  });
}

function readCard(name: string, findings: Findings): Entry | undefined {
  const isToken = /^t:/i.test(name);
  if (!isToken) {
    if (findings.cards.find(name) !== undefined) return { card: name };
    findings.lack(name);
    return undefined;
  }
  const token = (name.startsWith('T') ? scriptedToken : describedToken)(name.slice(2));
  if (token === undefined) {
    findings.refuse(`the token ${name}, whose definition is not in the file`);
    return undefined;
  }
  return { card: addStandIn(findings.standIns, token), token: true };
}

function applyModifier(entry: Entry, modifier: string, findings: Findings): void {
  const [key = '', value = ''] = modifier.split(/:(.*)/s).map((part) => part.trim());
  const seat = (): Seat => seatNamed(value) ?? findings.reject(`"${value}" is not a player`);
  const changes: Record<string, () => Partial<Entry>> = {
    Id: () => ({ as: labelFor(value) }),
    Tapped: () => ({ tapped: true }),
    SummonSick: () => ({ sick: true }),
    Damage: () => ({ damage: wholeNumber(value, 'Damage', findings) }),
    Counters: () => ({ counters: readCounters(value, findings) }),
    AttachedTo: () => ({ attachedTo: labelFor(value) }),
    Attaching: () => ({ attachedTo: labelFor(value) }),
    EnchantingPlayer: () => ({ attachedTo: seat() }),
    Owner: () => ({ owner: seat() }),
    Attacking: () => ({ attacking: value === '' || labelFor(value) }),
    Transformed: () => ({ transformed: true }),
    Modal: () => ({ transformed: true }),
    IsToken: () => ({ token: true }),
    FaceDown: () => ({ faceDown: FACES_DOWN.get(value) ?? true }),
    IsCommander: () => ({ commander: true }),
    ExiledWith: () => ({ exiledWith: labelFor(value) }),
    ChosenColor: () => ({ chosen: value }),
    ChosenType: () => ({ chosen: value }),
  };
  const isSeveral = key.startsWith('Chosen') && (value.includes(',') || entry.chosen !== undefined);
  if (Object.hasOwn(changes, key) && !isSeveral) Object.assign(entry, changes[key]!());
  else if (!WITHOUT_EFFECT.includes(key)) findings.refuse(`${key} on ${entry.card}`);
}
