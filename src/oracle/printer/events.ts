/** Events as clauses, in the tense that a trigger, a replacement or the turn's history needs. */
import { OWN_ENTRY_TRIGGER } from '../../model/words.ts';
import type { EventBindings, EventPattern, Selector } from '../../model/definition/index.ts';
import { PLAYERS, all } from '../../model/definition/shorthand.ts';
import { amountText } from './amounts.ts';
import { during } from './conditions.ts';
import {
  cardinal,
  inflect,
  list,
  ordinal,
  participleOf,
  pluralOf,
  withArticle,
  words,
  type Tense,
} from './english.ts';
import { findTest, withoutTest } from './filters.ts';
import { STEP_NAMES, into, isOwned, zoneName } from './places.ts';
import { same, type Noun, type PrintScope } from './scope.ts';
import { noun, players, whose, type Quantity, type Usage } from './selectors.ts';

type PrintedRole = 'subject' | 'player' | 'source';

/** An event in the parts of a clause. */
export interface PrintedEvent {
  agent: Noun;
  /** Begins with the plain form of the verb. */
  verb: string;
  object?: string;
  /** What follows the object. */
  rest: string;
  roles: Partial<Record<PrintedRole, Noun>>;
}

type Core = Omit<PrintedEvent, 'roles' | 'rest'> & { rest?: string };

export function tell({ agent, verb, object, rest }: PrintedEvent, tense: Tense): string {
  return words(agent.text, inflect(verb, { plural: agent.plural, tense }), object, rest);
}

/** Hands out each field of a pattern once, so that whatever a wording leaves out is still said. */
class Fields {
  readonly roles: PrintedEvent['roles'] = {};
  readonly scope: PrintScope;
  readonly quantity: Quantity;
  readonly unsaid: Partial<EventPattern>;

  constructor(scope: PrintScope, pattern: EventPattern, quantity: Quantity) {
    this.scope = scope;
    this.quantity = quantity;
    this.unsaid = { ...pattern };
  }

  take<Name extends keyof EventPattern>(name: Name): Partial<EventPattern>[Name] {
    const value = this.unsaid[name];
    delete this.unsaid[name];
    return value;
  }

  /** The filler of a role, or anything at all if the pattern has none. */
  role(name: PrintedRole, usage: Usage = {}): Noun {
    const isGeneral = this.quantity === 'bare';
    const quantity = name === 'subject' ? this.quantity : isGeneral ? 'bare' : 'a';
    const selector = this.take(name) ?? (name === 'player' ? PLAYERS : all([]));
    const print = name === 'player' ? players : noun;
    const filler = print(this.scope, selector, { quantity, ...usage });
    this.roles[name] = filler;
    return filler;
  }

  player(): Noun {
    return this.role('player', { subject: true });
  }

  agent(usage: Usage = {}): Noun {
    return this.role('subject', { ...usage, subject: true });
  }

  /** "A card" or "one or more cards", for what an event has an amount of. */
  some(thing: string): string {
    const { quantity } = this;
    if (typeof quantity === 'object') return words(quantity.word, pluralOf(thing));
    return quantity === 'bare' ? pluralOf(thing) : withArticle(thing);
  }

  /** "Life", or "3 or more life". */
  much(stuff: string): string {
    const { quantity } = this;
    return typeof quantity === 'object' ? `${quantity.word} ${stuff}` : stuff;
  }
}

export function happening(
  scope: PrintScope,
  pattern: EventPattern,
  quantity?: Quantity,
): PrintedEvent {
  const batch = { word: `${cardinal(pattern.atLeast ?? 1)} or more`, plural: true };
  const fields = new Fields(scope, pattern, quantity ?? (pattern.batch ? batch : 'a'));
  const core = coreOf(fields, pattern);
  // A batch shows in the words "one or more", unless the event has nothing for them to count.
  const showsBatch = words(core.agent.text, core.object, core.rest).includes(batch.word);
  if (showsBatch) fields.take('batch');
  return { ...core, rest: words(core.rest, remainder(fields)), roles: fields.roles };
}

function coreOf(fields: Fields, pattern: EventPattern): Core {
  const byPlayer = (verb: string, object: () => string, rest?: string): Core => {
    return { agent: fields.player(), verb, object: object(), rest };
  };
  const subject = (usage?: Usage) => (): string => fields.role('subject', usage).text;
  switch (pattern.on) {
    case 'move':
      if (pattern.action === 'destroy') {
        for (const said of ['action', 'from'] as const) fields.take(said);
        const agent = fields.agent();
        return {
          agent,
          verb: 'be destroyed',
          rest: `by a spell or ability controlled by ${fields.role('source').text}`,
        };
      }
      if (pattern.action !== 'mill') return movement(fields, pattern);
      fields.take('action');
      return pattern.player
        ? byPlayer('mill', subject({ head: 'card' }))
        : { agent: fields.agent({ head: 'card' }), verb: 'be milled' };
    case 'attach':
      return {
        agent: fields.agent(),
        verb: 'become attached to',
        object: fields.role('source').text,
      };
    case 'unattach':
      return { agent: fields.agent(), verb: 'become unattached from a permanent' };
    case 'action':
      return keywordAction(fields, pattern);
    case 'destroy':
      return { agent: fields.agent(), verb: 'be destroyed' };
    case 'sacrifice':
      return byPlayer('sacrifice', subject());
    case 'discard':
      return byPlayer(fields.take('action') ?? 'discard', subject({ head: 'card', zone: 'hand' }));
    case 'counter':
      return { agent: fields.agent({ head: 'spell', zone: 'stack' }), verb: 'be countered' };
    case 'draw': {
      const agent = fields.player();
      return (
        numbered(fields, agent, 'draw', 'card') ?? {
          agent,
          verb: 'draw',
          object: fields.some('card'),
        }
      );
    }
    case 'gainLife':
      return byPlayer('gain', () => fields.much('life'));
    case 'loseLife': {
      const cause = fields.take('action');
      if (cause === 'pay') return byPlayer('pay', () => fields.much('life'));
      return byPlayer('lose', () => words(fields.much('life'), cause && `from ${cause}`));
    }
    case 'createTokens':
      return byPlayer('create', () => several(fields, 'token'));
    case 'damage':
      return damage(fields, pattern);
    case 'putCounters':
      return counters(fields, pattern, 'put', 'on');
    case 'removeCounters':
      return counters(fields, pattern, 'remove', 'from');
    case 'tap':
      if (pattern.action === 'attack')
        return {
          agent: fields.agent(),
          verb: 'become tapped',
          rest: `to ${fields.take('action')!}`,
        };
      if (pattern.action !== undefined)
        return {
          agent: fields.agent(),
          verb: fields.take('action')!,
          rest: fields.role('source', { head: 'permanent' }).text,
        };
      return { agent: fields.agent(), verb: 'become tapped' };
    case 'untap':
      return { agent: fields.agent(), verb: 'become untapped' };
    case 'transform':
      return transformation(fields, pattern.subject);
    case 'tapForMana':
      if (pattern.player === undefined)
        return { agent: fields.agent(), verb: `be tapped for ${manaOf(pattern)}` };
      return byPlayer('tap', subject(), `for ${manaOf(pattern)}`);
    case 'cast':
      return casting(fields, pattern);
    case 'target': {
      const agent = fields.agent();
      const source = fields.role('source', { zone: 'stack' }).text;
      const player = pattern.player && fields.player();
      const rest = player && `${player.text} ${inflect('control', player)}`;
      return { agent, verb: `become the target of ${source}`, rest };
    }
    case 'attack':
      return attack(fields, pattern);
    case 'block': {
      const agent = fields.agent({ head: pattern.subject ? undefined : 'creature' });
      return { agent, verb: 'block', rest: pattern.source && fields.role('source').text };
    }
    case 'blocked':
      return { agent: fields.agent(), verb: 'become blocked' };
    case 'scry':
    case 'surveil':
    case 'proliferate':
      return { agent: fields.player(), verb: pattern.on };
    case 'step': {
      const step = fields.take('step');
      return byPlayer('begin', () => withArticle(step ? STEP_NAMES[step] : 'step'));
    }
  }
}

function manaOf({ mana }: EventPattern): string {
  if (mana === 'chosen') return 'mana of the chosen color';
  return mana ? `{${mana}}` : 'mana';
}

/** The verb phrases for the actions whose names are not that already. */
const ACTIONS = new Map([
  ['crime', 'commit a crime'],
  ['activate nonmana', 'activate a nonmana ability of'],
  ['activate with source', 'activate an ability of'],
  ['activate with own source', 'activate as its controller an ability of'],
  ['activate with target', 'activate an ability that targets'],
  ['activate by sacrifice', 'sacrifice a permanent to activate'],
  ['activate for life', 'pay life to activate'],
  ['gift', 'give a gift'],
  ['ring tempts', 'be tempted by the Ring'],
  ['monarch', 'become the monarch'],
  ['initiative', 'take the initiative'],
  ['win flip', 'win a coin flip'],
  ['lose flip', 'lose a coin flip'],
  ['roll', 'roll dice'],
  ['search', 'search a library'],
  ['roll highest', "roll a die's highest natural result"],
  ['flip', 'flip a coin'],
  ['add mana untapped', "add such mana by a land's ability in another way"],
  ['win clash', 'win a clash'],
  ['shuffle by own effect', 'shuffle because of a spell or ability of their own'],
  ['activate from graveyard', 'activate an ability of a card in a graveyard'],
  ['activate with x', 'activate an ability with {X} in its activation cost'],
  ['activate ninjutsu', 'activate a ninjutsu ability'],
  ['final chapter', 'have its final chapter ability resolve'],
  ['prevent', 'have damage prevented'],
  ['explore land', 'explore a land card'],
  ['explore nonland', 'explore a nonland card'],
  ['unblocked', 'attack without being blocked'],
  ['monstrous', 'become monstrous'],
  ['renowned', 'become renowned'],
  ['crewed', 'become crewed'],
]);

function keywordAction(fields: Fields, { player, subject }: EventPattern): Core {
  const name = fields.take('action') ?? 'act';
  const verb = words(
    ACTIONS.get(name) ?? name.replace(/^level/, 'become level'),
    fields.take('reaches')?.toString(),
  );
  if (name === 'finish voting') {
    for (const said of ['player', 'batch'] as const) fields.take(said);
    const voter = (head: string): Noun => ({
      key: fields.scope.newKey(),
      head,
      many: false,
      text: head,
      plural: false,
    });
    fields.roles.subject = voter('voter for a choice of yours');
    fields.roles.source = voter('voter for another choice');
    return {
      agent: { key: 'voters', head: 'player', many: true, text: 'players', plural: true },
      verb: name,
    };
  }
  if (name === 'daytime turns')
    return {
      agent: { key: 'time', head: 'time', many: false, text: 'day or night', plural: false },
      verb: 'turn',
    };
  if (name === OWN_ENTRY_TRIGGER) {
    const agent = fields.agent();
    return { agent, verb, rest: player && `under the control of ${fields.player().text}` };
  }
  if (name === 'copy' && subject === undefined)
    return { agent: fields.player(), verb, object: 'a spell' };
  if (player === undefined) return { agent: fields.agent(), verb };
  if (name.startsWith('unlock ') && fields.take('subject'))
    return { agent: fields.player(), verb: 'unlock this door' };
  return { agent: fields.player(), verb, object: subject && fields.role('subject').text };
}

/** Tokens and counters come several to an event. */
function several(fields: Fields, thing: string): string {
  if (fields.quantity === 'a') return `one or more ${pluralOf(thing)}`;
  return words(fields.some(thing), fields.take('batch') && 'at one time');
}

/** "You draw your second card each turn". */
function numbered(fields: Fields, agent: Noun, verb: string, thing: string): Core | undefined {
  const nth = fields.take('nth');
  if (nth === undefined) return undefined;
  const later = fields.take('orLater') && 'or later';
  const object = `${agent.text === 'you' ? 'your' : 'their'} ${words(ordinal(nth), later, thing)}`;
  return { agent, verb, object, rest: 'each turn' };
}

function casting(fields: Fields, { player, subject }: EventPattern): Core {
  if (player === undefined && subject?.select === 'self') {
    return { agent: fields.agent(), verb: 'be cast' };
  }
  const agent = fields.player();
  const spell = fields.role('subject', { head: 'spell', zone: 'stack' });
  const object = spell.text.replace(' cast from ', ' from ');
  const kind = /^an? (.*)/.exec(object)?.[1];
  return (kind && numbered(fields, agent, 'cast', kind)) || { agent, verb: 'cast', object };
}

function movement(fields: Fields, { from, to, subject, resolving }: EventPattern): Core {
  if (to === 'battlefield') {
    fields.take('to');
    return { agent: fields.agent(), verb: 'enter' };
  }
  if (from === 'battlefield' && (to === undefined || to === 'graveyard')) {
    fields.take('from');
    fields.take('to');
    const agent = fields.agent({ unknown: to && 'creature' });
    if (to === undefined) return { agent, verb: 'leave the battlefield' };
    const isThing =
      agent.head !== 'creature' &&
      /artifact|enchantment|land|Aura|Equipment/.test(`${agent.head} ${agent.text}`);
    return { agent, verb: isThing ? 'be put into a graveyard from the battlefield' : 'die' };
  }

  // "Into your graveyard" says who owns the card.
  const filter = subject?.select === 'all' ? subject.filter : [];
  const zone = to ?? from;
  const owner = zone && isOwned(zone) ? findTest(filter, 'owner') : undefined;
  if (owner !== undefined) fields.unsaid.subject = all(withoutTest(filter, owner));
  const agent = fields.agent({ head: from === 'battlefield' ? undefined : 'object' });
  const owners = owner && whose(fields.scope, owner.player, 'a');
  fields.take('from');
  fields.take('to');
  if (to === undefined) {
    return { agent, verb: from ? `leave ${zoneName(from, owners)}` : 'change zones' };
  }
  const origin = from ? zoneName(from) : !resolving && 'anywhere';
  return { agent, verb: words('be put', into(to, owners), origin && `from ${origin}`) };
}

export function damageKind(combat: boolean | undefined): string {
  return words(combat !== undefined && (combat ? 'combat' : 'noncombat'), 'damage');
}

function damage(fields: Fields, { source, subject }: EventPattern): Core {
  const kind = damageKind(fields.take('combat'));
  // One object's damage is all one event, unless the clause goes on to say to or by what.
  const isOneSided = (source === undefined) !== (subject === undefined);
  const isSingle = isOneSided && (source ?? subject)?.select !== 'all';
  const isEach = isSingle && !fields.take('batch') && fields.quantity === 'a';
  if (source === undefined && subject !== undefined) {
    const rest = isEach ? 'by a source' : undefined;
    return { agent: fields.agent(), verb: 'be dealt', object: kind, rest };
  }
  const agent = fields.role('source', { subject: true, head: sourceHead(source) });
  const recipient = subject ? fields.role('subject').text : isEach && 'a permanent or player';
  const rest = recipient ? `to ${recipient}` : undefined;
  return { agent, verb: 'deal', object: kind, rest };
}

/** CR 609.7a: a source that is given no zone may be anywhere. */
export function sourceHead(source: Selector | undefined): string | undefined {
  return source?.select === 'all' && findTest(source.filter, 'zone') ? undefined : 'source';
}

function counters(fields: Fields, pattern: EventPattern, verb: string, link: string): Core {
  const kind = words(fields.take('counter'), 'counter');
  if (pattern.player === undefined) {
    const agent = fields.agent();
    const things = fields.quantity === 'bare' ? pluralOf(kind) : `one or more ${pluralOf(kind)}`;
    const bearer = agent.plural ? 'them' : 'it';
    const done = verb === 'put' ? verb : 'removed';
    return { agent, verb: `have ${things} ${done} ${link} ${bearer}` };
  }
  const agent = fields.player();
  const object = fields.role('subject').text;
  return { agent, verb: `${verb} one or more ${pluralOf(kind)} ${link}`, object };
}

/** The subject of "transforms into" a face, without the test of that face's name. */
function splitFace(subject: Selector | undefined): { subject?: Selector; face?: string } {
  if (subject?.select !== 'among' || subject.filter.length !== 1) return { subject };
  const named = findTest(subject.filter, 'named');
  return named ? { subject: subject.of, face: named.name } : { subject };
}

function transformation(fields: Fields, whole: Selector | undefined): Core {
  const { subject, face } = splitFace(whole);
  fields.unsaid.subject = subject;
  return { agent: fields.agent(), verb: words('transform', face && `into ${face}`) };
}

function attack(fields: Fields, { player, subject, source, batch }: EventPattern): Core {
  const alone = fields.take('alone') && 'alone';
  const usage = { head: subject ? undefined : 'creature' };
  if (player === undefined) {
    const agent = fields.agent(usage);
    return { agent, verb: 'attack', object: source && fields.role('source').text, rest: alone };
  }
  const agent = fields.player();
  const attacked = source && fields.role('source').text;
  if (subject === undefined && batch && fields.unsaid.atLeast === undefined) {
    fields.take('batch');
    return { agent, verb: 'attack', object: attacked, rest: alone && 'with a creature alone' };
  }
  return {
    agent,
    verb: words('attack', attacked, 'with'),
    object: fields.role('subject', usage).text,
    rest: alone,
  };
}

/** Every field that the event's own wording had no place for. */
function remainder(fields: Fields): string {
  const { scope, unsaid } = fields;
  const { subject, player, source, from, to, combat, counter, step, nth } = unsaid;
  return words(
    subject && `involving ${fields.role('subject').text}`,
    player && `under ${whose(scope, player, 'a')} control`,
    source && `because of ${fields.role('source', { head: 'source' }).text}`,
    from && `from ${zoneName(from)}`,
    to && into(to),
    unsaid.resolving && 'as it resolves',
    combat !== undefined && `as ${damageKind(combat)}`,
    counter !== undefined && `with ${counter} counters`,
    step && `in the ${STEP_NAMES[step]}`,
    unsaid.alone && 'alone',
    unsaid.inExcess && 'in excess',
    unsaid.byAbility && `by its ${unsaid.byAbility} ability`,
    unsaid.exactly !== undefined && `in an amount of exactly ${amountText(scope, unsaid.exactly)}`,
    unsaid.action && `by being ${participleOf(unsaid.action)}`,
    unsaid.reaches !== undefined && `that leave ${cardinal(unsaid.reaches)}`,
    unsaid.causedBy && `by ${whose(scope, unsaid.causedBy, 'a')} doing`,
    unsaid.per && `(once for each ${unsaid.per === 'subject' ? 'recipient' : unsaid.per})`,
    unsaid.eachOne && '(once for each counter)',
    unsaid.first && 'for the first time each turn',
    unsaid.unless &&
      `unless ${scope.aside(() => tell(happening(scope, { ...unsaid.unless!, subject: all([]) }), 'present')).replace(/^an? \S+/, 'it')}`,
    unsaid.exceptDrawStep && 'except the first one they draw in each of their draw steps',
    nth !== undefined && `for the ${ordinal(nth)} time each turn`,
    unsaid.batch && `${cardinal(unsaid.atLeast ?? 1)} or more times at once`,
    unsaid.while && during(scope, 'while', unsaid.while),
  );
}

export function bindRoles(
  scope: PrintScope,
  bind: EventBindings = {},
  roles: PrintedEvent['roles'],
): void {
  if (bind.other !== undefined)
    scope.referents.set(bind.other, { key: scope.newKey(), head: 'other creature', many: false });
  if (bind.host !== undefined)
    scope.referents.set(bind.host, { key: scope.newKey(), head: 'permanent', many: false });
  for (const ref of [bind.subjectController, bind.sourceController]) {
    if (ref !== undefined)
      scope.referents.set(ref, { key: scope.newKey(), head: 'player', many: false });
  }
  for (const role of ['subject', 'player', 'source'] as const) {
    const ref = bind[role];
    if (ref === undefined) continue;
    const head = role === 'subject' ? 'object' : role;
    scope.referents.set(ref, roles[role] ?? { key: scope.newKey(), head, many: false });
  }
}

/** Events that share their subject say it once: "this creature enters or attacks". */
export function tellTogether(
  scope: PrintScope,
  patterns: readonly EventPattern[],
  tense: Tense,
  quantity?: Quantity,
): { text: string; roles: PrintedEvent['roles'] } {
  const [first, ...others] = patterns.map((pattern, index) => {
    const print = (): PrintedEvent => happening(scope, pattern, quantity);
    return index === 0 ? print() : scope.aside(print);
  });
  const agent = { ...first!.agent, text: '' };
  const modal = tense === "can't" || tense === 'would';
  const rest = others.map((other) => {
    if (!modal) return tell({ ...other, agent }, tense);
    return words(other.verb, other.object, other.rest);
  });
  return { text: list([tell(first!, tense), ...rest], 'or'), roles: first!.roles };
}

/** What the clause for an event begins with, if `tellTogether` can share it. */
export function shareAgent(first: EventPattern, second: EventPattern): boolean {
  const agentOf = ({ on, subject, player, source, batch }: EventPattern): unknown => {
    if (player !== undefined) return PLAYER_LED.test(on) ? ['player', player] : undefined;
    if (on === 'damage') return source && ['subject', source, batch];
    const isLed = subject !== undefined && !/^(sacrifice|discard|cast|draw|step)$/.test(on);
    const own = on === 'transform' ? splitFace(subject).subject : subject;
    return isLed ? ['subject', own, batch] : undefined;
  };
  return agentOf(first) !== undefined && same(agentOf(first), agentOf(second));
}

const PLAYER_LED = /^(sacrifice|discard|draw|gainLife|loseLife|createTokens|cast|attack)$/;
