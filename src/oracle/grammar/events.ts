/** What triggered abilities wait for (CR 603.1). */
import type {
  Condition,
  EventBindings,
  EventPattern,
  Selector,
} from '../../model/definition/index.ts';
import {
  OPPONENTS,
  PLAYERS,
  SELF,
  YOU,
  bound,
  controllerOf,
  ownedBy,
} from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import type { StepName } from '../../model/words.ts';
import {
  here,
  listOf,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  rule,
  words,
} from '../parser/phrase.ts';
import type { Phrase } from '../parser/phrase.ts';
import type { Scope, Things } from '../parser/scope.ts';
import { counted } from './amounts.ts';
import { condition, period } from './conditions.ts';
import { counters, number, ordinal } from './lexicon.ts';
import { everyOne, singular, type Description } from './nouns/descriptions.ts';
import { attached, implying, self } from './nouns/objects.ts';
import { mentionController, possessor } from './nouns/players.ts';
import { pronoun } from './nouns/pronouns.ts';
import { target } from './nouns/targets.ts';

/** Patterns, and the roles in them that the text can refer to. */
export interface Events {
  readonly patterns: EventPattern[];
  readonly bind: EventBindings;
}

/** Something that an event may happen to. It is a test, and not yet any particular thing. */
export interface Role extends Things {
  /** Each occurrence is some thing of this kind, which "it" then means. */
  readonly open: boolean;
}

function kindOf(described: Description, plural: boolean, scope: Scope): Role {
  return { selector: everyOne(described, scope), nouns: described.nouns, plural, open: true };
}

export const role: Phrase<Role> = rule(() => {
  const one = phrase`${optional(literal('a|an'))} ${counted}`.map(([article, described], scope) => {
    const isOther = contains(described.filter, ({ test }) => test === 'is');
    scope.require(
      described.plural !== true && (article !== undefined || isOther),
      'this needs "a"',
    );
    return kindOf(described, false, scope);
  });
  return oneOf<Role>(
    oneOf(self, pronoun, target).map((things) => ({ ...things, open: false })),
    // By the time that the ability resolves, something else may be enchanted.
    attached.map((things) => ({ ...things, open: true })),
    one,
    phrase`one or more ${counted}`.map(([described], scope) => kindOf(described, true, scope)),
    phrase`${self} or ${one}`.map(([, others]) => ({
      ...others,
      selector: { select: 'union', of: [SELF, others.selector] },
    })),
  );
});

/** Several events of one trigger share their refs. */
function bindRole(name: keyof EventBindings, scope: Scope): number {
  const ref = scope.bindings[name] ?? scope.newRef();
  scope.bindings = { ...scope.bindings, [name]: ref };
  return ref;
}

function refer(things: Role, name: 'subject' | 'source', scope: Scope, aside = false): void {
  if (!things.open) return;
  const selector = bound(bindRole(name, scope));
  const nouns = things.nouns[0] === 'permanent' ? [...things.nouns, 'card'] : things.nouns;
  scope.mention({ selector, nouns, plural: things.plural, aside });
  // "A creature with one or more counters on it dies" makes those counters "that many".
  const tests = things.selector.select === 'all' ? things.selector.filter : [];
  if (!things.plural) mentionController(selector, tests, scope);
  const bears = tests.find((test) => test.test === 'counter');
  if (bears)
    scope.amount = {
      measure: 'counters',
      on: selector,
      ...(bears.counter && { counter: bears.counter }),
    };
  else if (things.plural) referToAmount(scope);
}

function referToAmount(scope: Scope): void {
  scope.amount = { measure: 'bound', ref: bindRole('amount', scope) };
}

function referToPlayer(scope: Scope): void {
  scope.mention({ selector: bound(bindRole('player', scope)), nouns: ['player'], plural: false });
}

export type Happening = (subject: Role, scope: Scope) => EventPattern;

function happens(pattern: EventPattern): Happening {
  return (subject, scope) => {
    refer(subject, 'subject', scope);
    return { ...pattern, subject: subject.selector };
  };
}

export const DIES: EventPattern = { on: 'move', from: 'battlefield', to: 'graveyard' };

/** "Put into your graveyard from anywhere", for what a role describes. */
export const intoGraveyard: Phrase<Happening> = rule(() => {
  const whose = oneOf<Selector | undefined>(possessor, literal('a').means(undefined));
  const from = words({ anywhere: undefined, 'the battlefield': 'battlefield' });
  return phrase`put into ${whose} graveyard from ${from}`.map(
    ([owner, zone]) =>
      (things, scope) => {
        scope.require(
          owner === undefined || things.selector.select === 'all',
          'only a kind of card can be meant',
        );
        const subject =
          owner === undefined ? things : { ...things, ...implying(things, [ownedBy(owner)]) };
        return happens({ on: 'move', ...(zone && { from: zone }), to: 'graveyard' })(
          subject,
          scope,
        );
      },
  );
});

const damageDealt: Phrase<Happening> = rule(() => {
  const victim = oneOf<Role>(
    role,
    literal('you').means({ selector: YOU, nouns: ['player'], plural: false, open: false }),
  );
  return phrase`deals|deal ${optional(literal('combat'))} damage ${optional(phrase`to ${victim}`)}`.map(
    ([combat, to]) =>
      (dealer, scope) => {
        refer(dealer, 'source', scope);
        const pattern: EventPattern = { on: 'damage', source: dealer.selector };
        if (to) refer(to[0], 'subject', scope, true);
        if (to) pattern.subject = to[0].selector;
        if (combat) pattern.combat = true;
        // CR 603.2c: a source that damages several things at once deals damage once.
        scope.require(to !== undefined || !dealer.open, 'each source would need its own count');
        if (to === undefined) pattern.batch = true;
        scope.require(!dealer.plural, 'each recipient would need its own count');
        referToAmount(scope);
        return pattern;
      },
  );
});

const happening: Phrase<Happening> = rule(() =>
  oneOf<Happening>(
    words<EventPattern>({
      'enters|enter': { on: 'move', to: 'battlefield' },
      'enters|enter the battlefield': { on: 'move', to: 'battlefield' },
      'dies|die': DIES,
      'leaves|leave the battlefield': { on: 'move', from: 'battlefield' },
      'attacks|attack': { on: 'attack' },
      'attacks alone': { on: 'attack', alone: true },
      'attacks you': { on: 'attack', source: YOU },
      'blocks|block': { on: 'block' },
      'becomes|become blocked': { on: 'blocked' },
      'becomes|become tapped': { on: 'tap' },
      'becomes|become untapped': { on: 'untap' },
      'is tapped for mana': { on: 'tapForMana' },
    }).map(happens),
    // CR 701.27e: only the face that it has transformed into has this ability to trigger.
    phrase`transforms into ~`.map(() => (subject, scope) => {
      scope.require(subject.selector.select === 'self', 'only this permanent has this name');
      return { on: 'transform', subject: SELF };
    }),
    phrase`is|are ${intoGraveyard}`.map(([put]) => put),
    damageDealt,
  ),
);

const objectEvents: Phrase<EventPattern[]> = rule(() =>
  phrase`${role} ${listOf(happening, 'or')}`.map(([subject, happenings], scope) =>
    happenings.map((happen) => {
      const pattern = happen(subject, scope);
      if ((pattern.on === 'attack' || pattern.on === 'blocked') && !subject.plural) {
        const alwaysAttacks = happenings.length === 1;
        const attacker = subject.open ? bound(bindRole('subject', scope)) : subject.selector;
        if (alwaysAttacks) scope.attacker = attacker;
      }
      const isPermanent = subject.nouns.includes('permanent');
      scope.require(
        isPermanent || pattern.to === 'graveyard' || pattern.on === 'damage',
        'only a permanent does that',
      );
      const isLeaving =
        pattern.on === 'move' && pattern.from === undefined && pattern.to === 'graveyard';
      scope.require(
        !isLeaving || subject.nouns[0] === 'card',
        'only a card is watched in every zone',
      );
      return subject.plural ? { ...pattern, batch: true } : pattern;
    }),
  ),
);

const actor: Phrase<Selector> = rule(() =>
  words({ you: YOU, 'a player': PLAYERS, 'an opponent': OPPONENTS }).map((who, scope) => {
    if (who !== YOU) referToPlayer(scope);
    return who;
  }),
);

function actsOn(on: EventPattern['on'], kind: string, things: Role, scope: Scope): EventPattern {
  scope.require(things.nouns[0] === kind, `only a ${kind} can be meant here`);
  refer(things, 'subject', scope);
  return { on, subject: things.selector, ...(things.plural && { batch: true }) };
}

function withAmount(pattern: EventPattern, scope: Scope): EventPattern {
  referToAmount(scope);
  return pattern;
}

const deed: Phrase<EventPattern> = rule(() =>
  oneOf<EventPattern>(
    phrase`cast|casts ${role}`.map(([spell], scope) => {
      if (spell.selector.select === 'self') scope.zone = 'stack';
      return actsOn('cast', 'spell', spell, scope);
    }),
    phrase`cast|casts your|their ${ordinal} ${singular} each turn`.map(
      ([nth, described], scope) => ({
        ...actsOn('cast', 'spell', kindOf(described, false, scope), scope),
        nth,
      }),
    ),
    phrase`sacrifice|sacrifices ${role}`.map(([things], scope) => {
      scope.require(things.open, 'only a kind of permanent can be meant here');
      return actsOn('sacrifice', 'permanent', things, scope);
    }),
    phrase`discard|discards ${role}`.map(([card], scope) => actsOn('discard', 'card', card, scope)),
    phrase`tap|taps ${role} for mana`.map(([land], scope) =>
      actsOn('tapForMana', 'permanent', land, scope),
    ),
    phrase`gain|gains life`.map((_, scope) => withAmount({ on: 'gainLife' }, scope)),
    phrase`lose|loses life`.map((_, scope) => withAmount({ on: 'loseLife' }, scope)),
    literal('draw|draws a card').means({ on: 'draw' }),
    phrase`draw|draws your|their ${ordinal} card ${oneOf(literal('each'), literal('in a'))} turn`.map(
      ([nth]) => ({ on: 'draw', nth }),
    ),
    // CR 508.3d.
    literal('attack|attacks').means({ on: 'attack', batch: true }),
    phrase`attack|attacks with ${number} or more ${counted}`.map(([atLeast, described], scope) => ({
      ...actsOn('attack', 'permanent', kindOf(described, true, scope), scope),
      ...(atLeast > 1 && { atLeast }),
    })),
    words<EventPattern>({
      'scry|scries': { on: 'scry' },
      'surveil|surveils': { on: 'surveil' },
      'proliferate|proliferates': { on: 'proliferate' },
    }),
    phrase`put|puts one or more ${counters} on ${role}`.map(([counter, bearer], scope) => {
      const pattern = actsOn('putCounters', 'permanent', bearer, scope);
      scope.require(counter !== undefined, 'counters of several kinds would count separately');
      return withAmount({ ...pattern, counter }, scope);
    }),
  ),
);

/** "Next" is for a delayed trigger, which triggers once anyway. */
const playerEvents: Phrase<EventPattern[]> = rule(() =>
  phrase`${actor} ${optional(literal('next'))} ${listOf(deed, 'or')}`.map(
    ([player, next, deeds], scope) => {
      scope.require(
        next === undefined || scope.shell !== undefined,
        '"next" needs a delayed trigger',
      );
      return deeds.map((pattern) => ({ ...pattern, player }));
    },
  ),
);

const proviso: Phrase<Condition> = rule(() =>
  oneOf(phrase`while ${condition}`, phrase`during ${period}`).map(([holds]) => holds),
);

const occurrence: Phrase<EventPattern[]> = rule(() =>
  phrase`${oneOf(objectEvents, playerEvents)} ${optional(proviso)}`.map(([patterns, holds]) =>
    holds === undefined ? patterns : patterns.map((pattern) => ({ ...pattern, while: holds })),
  ),
);

export const stepName: Phrase<StepName> = rule(() =>
  words({
    upkeep: 'upkeep',
    'draw step': 'draw',
    'first|precombat main phase': 'main1',
    'second|postcombat main phase': 'main2',
    combat: 'beginCombat',
    'end step': 'end',
  }),
);

/** CR 603.2b. */
const beginning: Phrase<EventPattern[]> = rule(() => {
  const whose = words({
    your: YOU,
    'each|the': undefined,
    "each player 's": PLAYERS,
    "each opponent 's": OPPONENTS,
  });
  const at = (step: StepName, player: Selector | undefined, scope: Scope): EventPattern[] => {
    if (player !== YOU) referToPlayer(scope);
    return [{ on: 'step', step, ...(player === YOU || player === OPPONENTS ? { player } : {}) }];
  };
  return oneOf(
    phrase`at the beginning of ${whose} ${stepName}`.map(([player, step], scope) =>
      at(step, player, scope),
    ),
    phrase`at the beginning of the ${stepName} of ${attached} 's controller`.map(
      ([step, { selector }], scope) => {
        referToPlayer(scope);
        return [{ on: 'step' as const, step, player: controllerOf(selector) }];
      },
    ),
    phrase`at the beginning of combat on your turn`.map((_, scope) =>
      at('beginCombat', YOU, scope),
    ),
  );
});

/** Reads the events of one trigger, with refs of its own. */
function bindingOwn(patterns: Phrase<EventPattern[]>): Phrase<Events> {
  const reset = here((scope) => {
    scope.bindings = {};
  });
  return phrase`${reset} ${patterns}`.map(([, found], scope) => ({
    patterns: found,
    bind: scope.bindings,
  }));
}

/** What follows "when" or "whenever". */
export const events: Phrase<Events> = rule(() => bindingOwn(occurrence));

/** A whole trigger condition: "when this enters and at the beginning of your upkeep". */
export const triggerEvents: Phrase<Events> = rule(() => {
  const one = oneOf(
    phrase`when|whenever ${occurrence}`.map(([patterns]) => patterns),
    beginning,
  );
  return bindingOwn(many(one, literal('and')).map((lists) => lists.flat()));
});
