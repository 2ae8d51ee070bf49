/** Tells a game's events in plain English. */
import type { GameResult } from '../../model/decisions.ts';
import type { GameEvent, Recipient } from '../../model/view.ts';
import { inflect } from '../../oracle/printer/english.ts';
import type { LogLine } from '../scene.ts';
import { capitalize, counted, listed, nameOr, spaced } from './words.ts';

type EventOf<Type extends GameEvent['type']> = GameEvent & { type: Type };

const LOSSES: Record<GameResult['reason'], string> = {
  life: 'no life is left',
  library: 'there was no card to draw',
  poison: 'too much poison',
  concession: 'by conceding',
  effect: 'by an effect',
  rule: 'by a rule of this format',
  loop: 'a loop could not be stopped',
  limit: 'the game passed a limit of the engine',
};

/** What a player does to a card, by the cause of its move. */
const DEEDS = new Set(['draw', 'play', 'discard', 'sacrifice', 'mill']);

const ACTIONS: Partial<Record<string, string>> = {
  'win flip': 'win the flip',
  'lose flip': 'lose the flip',
  search: 'search the library',
  monarch: 'become the monarch',
  initiative: 'take the initiative',
};

/** What happens to a permanent. */
const CHANGES: Partial<Record<string, string>> = {
  'turn face up': 'is turned face up',
  'phase in': 'phases in',
  'phase out': 'phases out',
  'fully unlock': 'is fully unlocked',
  exert: 'is exerted',
  mutate: 'mutates',
  solved: 'is solved',
  'ring-bearer': 'becomes a Ring-bearer',
};

export function isChance(what: string): boolean {
  return /^(roll \d+|win flip|lose flip)$/.test(what);
}

export class Narrator {
  readonly #names: readonly string[];

  /** The player whose name is "You" is spoken to. */
  constructor(names: readonly string[]) {
    this.#names = names;
  }

  tell(events: readonly GameEvent[]): LogLine[] {
    const lines: LogLine[] = [];
    let draws = 0;
    events.forEach((event, index) => {
      if (isDraw(event) && isDraw(events[index + 1], event.owner)) {
        draws++;
        return;
      }
      if (event.type === 'attack' && events.slice(0, index).some(isAlongside(event))) return;
      const line =
        draws > 0 && isDraw(event)
          ? detail(`${this.#does(event.owner, 'draw')} ${draws + 1} cards`)
          : this.#lineOf(event, events, index);
      draws = 0;
      if (line === undefined) return;
      const text = capitalize(line.text);
      lines.push({ kind: line.kind, text: line.kind === 'turn' ? text : `${text}.` });
    });
    return lines;
  }

  loss(player: number, reason: string): string {
    return `${this.#does(player, 'lose')} the game: ${whyLost(reason)}`;
  }

  #does(player: number, phrase: string): string {
    const name = this.#names[player]!;
    return `${name} ${inflect(phrase, { plural: name === 'You' })}`;
  }

  #whose(player: number): string {
    const name = this.#names[player]!;
    return name === 'You' ? 'your' : `${name}'s`;
  }

  #object(entity: Recipient): string {
    if (!('player' in entity)) return nameOr(entity.name);
    const name = this.#names[entity.player]!;
    return name === 'You' ? 'you' : name;
  }

  #lineOf(event: GameEvent, events: readonly GameEvent[], index: number): LogLine | undefined {
    const name = (entity: Recipient): string => this.#object(entity);
    switch (event.type) {
      case 'step':
        if (event.step !== 'untap') return undefined;
        return { kind: 'turn', text: `Turn ${event.turn} · ${this.#names[event.player]}` };
      case 'move':
        return this.#move(event);
      case 'cast':
      case 'activate':
      case 'copy':
        return play(`${this.#does(event.player, event.type)} ${name(event.source)}`);
      case 'trigger':
        return detail(`${event.source.name || 'an ability'} triggers`);
      case 'transform':
        return detail(`${name(event.permanent)} transforms`);
      case 'target':
        return detail(`${event.source.name || 'an ability'} targets ${name(event.target)}`);
      case 'attack': {
        const attackers = events.filter(isAlongside(event)).map(({ attacker }) => name(attacker));
        const verb = attackers.length > 1 ? 'attack' : 'attacks';
        return { kind: 'combat', text: `${listed(attackers)} ${verb} ${name(event.defender)}` };
      }
      case 'block':
        return { kind: 'combat', text: `${name(event.blocker)} blocks ${name(event.attacker)}` };
      case 'attach':
        return detail(
          `${name(event.permanent)} is ${event.to ? `attached to ${name(event.to)}` : 'unattached'}`,
        );
      case 'control':
        return play(`${this.#does(event.player, 'gain')} control of ${name(event.permanent)}`);
      case 'damage': {
        const text = `${name(event.source)} deals ${event.amount} damage to ${name(event.to)}`;
        return { kind: 'player' in event.to ? 'life' : 'detail', text };
      }
      case 'gainLife':
        return { kind: 'gain', text: `${this.#does(event.player, 'gain')} ${event.amount} life` };
      case 'loseLife':
        if (wasDamaged(event.player, events.slice(0, index))) return undefined;
        return { kind: 'life', text: `${this.#does(event.player, 'lose')} ${event.amount} life` };
      case 'putCounters':
      case 'removeCounters':
        return this.#counters(event);
      case 'action':
        return this.#action(event);
      case 'reveal':
        return play(`${this.#does(event.player, 'reveal')} ${event.name}`);
      case 'choose': {
        const seat = /^player (\d+)$/.exec(event.choice)?.[1];
        const choice = seat === undefined ? event.choice : this.#names[Number(seat)]!;
        return detail(`${this.#does(event.player, 'choose')} ${choice}`);
      }
      case 'shuffle':
        return detail(this.#does(event.player, 'shuffle'));
      case 'mulligan':
        return play(`${this.#does(event.player, 'take')} a mulligan`);
      case 'cancel':
        return detail(`${this.#does(event.player, 'take')} that back`);
      case 'lose':
        return { kind: 'end', text: this.loss(event.player, event.reason) };
      // These show on the board, and would bury the rest.
      case 'resolve':
      case 'tap':
      case 'untap':
      case 'blocked':
      case 'addMana':
        return undefined;
    }
  }

  #counters(event: EventOf<'putCounters' | 'removeCounters'>): LogLine {
    const verb = event.type === 'putCounters' ? 'get' : 'lose';
    const { on } = event;
    const subject = 'player' in on ? this.#does(on.player, verb) : `${nameOr(on.name)} ${verb}s`;
    return detail(`${subject} ${counted(event.amount, `${event.counter} counter`)}`);
  }

  #action({ player, what, subject }: EventOf<'action'>): LogLine | undefined {
    // How often the Ring has tempted a player stands by their life.
    if (/^ring \d$/.test(what)) return undefined;
    if (what === 'ring tempts') return detail(`the Ring tempts ${this.#object({ player })}`);
    const phrase = ACTIONS[what] ?? spaced(what);
    if (isChance(what) || what.startsWith('unlock ')) return play(this.#does(player, phrase));
    if ('player' in subject || subject.name === '') return detail(this.#does(player, phrase));
    const change = what.startsWith('level ') ? `reaches ${what}` : CHANGES[what];
    return detail(change ? `${subject.name} ${change}` : `${subject.name}: ${phrase}`);
  }

  #move({ card, owner, from, to, cause }: EventOf<'move'>): LogLine | undefined {
    const name = card === null ? 'a card' : nameOr(card.name);
    // The cast itself is told, and a token has been seen to leave already.
    if (cause === 'cast' || cause === 'mulligan') return undefined;
    if (from === null)
      return play(`${this.#does(owner, 'create')} a token: ${name.replace(/ Token$/, '')}`);
    if (to === null)
      return from === 'stack' ? play(`an ability of ${name} is countered`) : undefined;
    if (cause === 'counter') return play(`${name} is countered`);
    if (DEEDS.has(cause)) {
      const text = `${this.#does(owner, cause)} ${name}`;
      return cause === 'draw' || cause === 'mill' ? detail(text) : play(text);
    }
    if (to === 'battlefield') return detail(`${name} enters`);
    if (cause === 'resolve' && to === 'graveyard') return detail(`${name} resolves`);
    if (cause === 'destroy') return play(`${name} is destroyed`);
    if (to === 'exile') return play(`${name} is exiled`);
    const place = to === 'command' ? 'the command zone' : `${this.#whose(owner)} ${to}`;
    if (from === 'battlefield') return play(`${name} goes to ${place}`);
    return detail(from === to ? `${name} goes back into ${place}` : `${name} goes to ${place}`);
  }
}

function whyLost(reason: string): string {
  return Object.hasOwn(LOSSES, reason) ? LOSSES[reason as GameResult['reason']] : reason;
}

function play(text: string): LogLine {
  return { kind: 'play', text };
}

function detail(text: string): LogLine {
  return { kind: 'detail', text };
}

function isDraw(event: GameEvent | undefined, owner?: number): event is EventOf<'move'> {
  return event?.type === 'move' && event.cause === 'draw' && event.owner === (owner ?? event.owner);
}

/** All that attack one defender are told in one line. */
function isAlongside({ defender }: EventOf<'attack'>) {
  return (other: GameEvent): other is EventOf<'attack'> =>
    other.type === 'attack' && JSON.stringify(other.defender) === JSON.stringify(defender);
}

/** Whether a loss of life is the result of damage that was just told (CR 120.3a). */
function wasDamaged(player: number, earlier: readonly GameEvent[]): boolean {
  const results = ['damage', 'gainLife', 'loseLife', 'putCounters', 'removeCounters'];
  const start = earlier.findLastIndex(({ type }) => !results.includes(type)) + 1;
  return earlier
    .slice(start)
    .some((event) => event.type === 'damage' && 'player' in event.to && event.to.player === player);
}
