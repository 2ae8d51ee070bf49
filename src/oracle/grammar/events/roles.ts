import type { EventBindings } from '../../../model/definition/references.ts';
import { all, bound, is, ownedBy, SELF, status, YOU } from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import {
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  series,
  words,
  type Phrase,
} from '../../parser/phrase.ts';
import type { Scope, Things } from '../../parser/scope.ts';
import { counted } from '../amounts.ts';
import { everyOne, singular, type Description } from '../nouns/descriptions.ts';
import { attached, noted, self } from '../nouns/objects.ts';
import { mentionController } from '../nouns/players.ts';
import { pronoun } from '../nouns/pronouns.ts';
import { target } from '../nouns/targets.ts';
import { YOUR_RING_BEARER } from '../verbs/ring.ts';

/** The things that an event happens to, and how the text refers to them afterwards. */

/** Something that an event may happen to. It is a test, and not yet any particular thing. */
export interface Role extends Things {
  /** Each occurrence is some thing of this kind, which "it" then means. */
  readonly open: boolean;
}

export function kindOf(described: Description, plural: boolean, scope: Scope): Role {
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
    oneOf(attached, noted).map((things) => ({ ...things, open: true })),
    one,
    words({
      'your commander': [status('commander'), ownedBy(YOU)],
      'your ring-bearer': [is(YOUR_RING_BEARER)],
    }).map((filter) => ({
      selector: all([...filter]),
      nouns: ['permanent', 'creature'],
      plural: false,
      open: true,
    })),
    phrase`the ${singular}`.map(([described], scope) => {
      scope.require(
        described.nouns[0] === 'player' && described.filter.length > 1,
        'this needs "a"',
      );
      return kindOf(described, false, scope);
    }),
    phrase`one or more ${counted}`.map(([described], scope) => kindOf(described, true, scope)),
    phrase`${self} or ${attached}`.map(([own, host]) => ({
      ...host,
      selector: { select: 'union', of: [own.selector, host.selector] },
      open: true,
    })),
    phrase`${oneOf(self, attached)} or ${one}`.map(([own, others]) => ({
      ...others,
      selector: { select: 'union', of: [own.selector, others.selector] },
    })),
    phrase`${self} or|and/or one or more ${counted}`.map(([, described], scope) => {
      const others = kindOf(described, true, scope);
      return { ...others, selector: { select: 'union', of: [SELF, others.selector] } };
    }),
    series(one, 'or').map((kinds, scope) => {
      // In "a spell that targets you or a creature", the last words belong to the clause.
      scope.require(
        !contains(kinds.slice(0, -1), ({ test }) => test === 'holds'),
        'it is unclear what "or" joins',
      );
      return {
        selector: { select: 'union', of: kinds.map(({ selector }) => selector) },
        nouns: kinds.flatMap(({ nouns }) => nouns),
        plural: false,
        open: true,
      };
    }),
  );
});

/** Several events of one trigger share their refs. */
export function bindRole(name: keyof EventBindings, scope: Scope): number {
  const ref = scope.bindings[name] ?? scope.newRef();
  scope.bindings = { ...scope.bindings, [name]: ref };
  return ref;
}

export function refer(things: Role, name: 'subject' | 'source', scope: Scope, aside = false): void {
  if (!things.open) return;
  const selector = bound(bindRole(name, scope));
  const nouns = things.nouns[0] === 'permanent' ? [...things.nouns, 'card'] : things.nouns;
  scope.mention({ selector, nouns, plural: things.plural, aside });
  // "A creature with one or more counters on it dies" makes those counters "that many".
  const tests = things.selector.select === 'all' ? things.selector.filter : [];
  // CR 608.2c: it is whoever controlled it at the time of the event.
  if (!things.plural)
    mentionController(() => bound(bindRole(`${name}Controller`, scope)), tests, scope);
  const bears = tests.find((test) => test.test === 'counter');
  if (bears)
    scope.amount = {
      measure: 'counters',
      on: selector,
      ...(bears.counter && { counter: bears.counter }),
    };
  else if (things.plural) referToAmount(scope);
}

export function referToAmount(scope: Scope): void {
  scope.amount = { measure: 'bound', ref: bindRole('amount', scope) };
}

export function referToPlayer(scope: Scope): void {
  scope.mention({ selector: bound(bindRole('player', scope)), nouns: ['player'], plural: false });
}
