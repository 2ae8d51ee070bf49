/** The effects that a player carries out, as verb phrases: "destroy target creature". */
import type { Effect, EffectOf, Selector } from '../../model/definition/index.ts';
import { SELF, ownerOf } from '../../model/definition/shorthand.ts';
import { STEPS } from '../../model/words.ts';
import { grantedText } from './abilities.ts';
import {
  amountText,
  countersText,
  forEach,
  isTally,
  numberWord,
  numeral,
  quantified,
  quantityOf,
} from './amounts.ts';
import { changePhrases } from './changes.ts';
import { costActions, isFree } from './costs.ts';
import { gerund, list, ordinal, pluralOf, possessive, words } from './english.ts';
import { findTest } from './filters.ts';
import { blockText } from './instructions.ts';
import { addManaPhrase } from './mana.ts';
import { STEP_NAMES, into, isOwned, zoneName } from './places.ts';
import { QUALITY_NAMES } from './predicates.ts';
import { phaseOutPhrase, rarePhrase } from './rare-actions.ts';
import { same, type Noun, type Referent, type PrintScope } from './scope.ts';
import { described, noun, rangeOf, whose, type Usage } from './selectors.ts';
import { arrivalText, createPhrase } from './tokens.ts';

/** The effects that are clauses with a subject or a structure of their own. */
type Structure =
  | 'damage'
  | 'fight'
  | 'may'
  | 'if'
  | 'oneOf'
  | 'forEach'
  | 'forEachColor'
  | 'modes'
  | 'defineX'
  | 'apply'
  | 'delay'
  | 'reflexive'
  | 'repeat'
  | 'severalTimes'
  | 'keywordAction'
  | 'together'
  | 'enter';

export type PrintedAction = Exclude<Effect, { effect: Structure }>;

export interface VerbPhrase {
  /** Begins with the plain form of the verb. */
  text: string;
  /** What the effect's `as` receives. It takes its participle from the verb unless it has one. */
  result?: Partial<Referent>;
}

/** The player who is the subject of the action's clause, if the action says. */
export function actorOf(scope: PrintScope, action: PrintedAction): Selector | undefined {
  if ('player' in action) return action.player;
  if (!('what' in action)) return undefined;
  const { what } = action;
  if (what.select === 'choice') return what.by;
  const hand = wholeHand(what);
  if (hand !== undefined && (action.effect === 'discard' || action.effect === 'reveal'))
    return hand;
  if (action.effect === 'discard' && what.select === 'all')
    return findTest(what.filter, 'owner')?.player;
  const group = what.select === 'among' ? what.of : what;
  if (group.select !== 'bound') return undefined;
  const owner = scope.referents.get(group.ref)?.owner;
  if (action.effect === 'discard') return owner ?? ownerOf(what);
  // A player who has just found or milled cards goes on to deal with them.
  return same(owner, scope.lastActor) && owner?.select === 'bound' ? owner : undefined;
}

/** The player whose hand a selector yields all of. */
function wholeHand(selector: Selector): Selector | undefined {
  if (selector.select !== 'all') return undefined;
  const tests = selector.filter.filter((test) => test.test !== 'status' || test.status !== 'card');
  const isHand = tests.length === 2 && findTest(tests, 'zone')?.zone === 'hand';
  return isHand ? findTest(tests, 'owner')?.player : undefined;
}

function objects(scope: PrintScope, selector: Selector, usage: Usage = {}): Noun {
  const owner = wholeHand(selector);
  if (owner === undefined) return noun(scope, selector, { quantity: 'all', from: true, ...usage });
  const text = `${whose(scope, owner)} hand`;
  return {
    key: scope.newKey(),
    head: 'card',
    many: true,
    zone: 'hand',
    owner,
    text,
    plural: false,
  };
}

/** Leaves out what the verb implies: you discard from your hand, and sacrifice what you control. */
function withoutImplied(
  scope: PrintScope,
  selector: Selector,
  role: 'owner' | 'controller',
): Selector {
  if (selector.select !== 'choice' || selector.from.select !== 'all') return selector;
  if (role === 'owner' && findTest(selector.from.filter, 'zone')?.zone !== 'hand') return selector;
  const filter = selector.from.filter.filter((test) => {
    return test.test !== role || !same(test.player, scope.actor);
  });
  const isImplied = filter.length < selector.from.filter.length;
  return isImplied ? { ...selector, from: { select: 'all', filter } } : selector;
}

export function actionPhrase(scope: PrintScope, action: PrintedAction): VerbPhrase {
  const on = (
    verb: string,
    what: Selector,
    usage?: Usage,
    change?: VerbPhrase['result'],
  ): VerbPhrase => {
    const { text, ...result } = objects(scope, what, usage);
    return { text: `${verb} ${text}`, result: { ...result, ...change } };
  };
  const its = scope.actor.select === 'you' ? 'your' : 'their';
  const cards = (count: unknown, zone: Referent['zone']): VerbPhrase['result'] => {
    return { head: 'card', many: count !== 1, zone, owner: scope.actor };
  };
  switch (action.effect) {
    case 'move':
      return movePhrase(scope, action);
    case 'destroy': {
      const { text, result } = on('destroy', action.what, { unknown: 'permanent' });
      return { text: words(text, action.noRegeneration && '(with no regeneration)'), result };
    }
    case 'tap':
    case 'untap':
    case 'transform':
      return on(action.effect, action.what, { unknown: 'permanent' });
    case 'phaseOut':
      return phaseOutPhrase(scope, action, on('phase out', action.what, { unknown: 'permanent' }));
    case 'counter': {
      const { text, result } = on('counter', action.what, { unknown: 'spell' });
      return {
        text: words(
          text,
          action.to &&
            `and put it ${action.position ? "on the bottom of its owner's library" : into(action.to, "its owner's")} instead of a graveyard`,
          action.counters && `with ${countersText(scope, action.counters)} on it`,
        ),
        result,
      };
    }
    case 'sacrifice':
      return on('sacrifice', withoutImplied(scope, action.what, 'controller'), {
        unknown: 'permanent',
      });
    case 'discard': {
      const what = withoutImplied(scope, action.what, 'owner');
      if (what.select === 'self' && scope.zone === 'hand') scope.unsaidZone = undefined;
      const usage: Usage = { zone: what === action.what ? undefined : 'hand', unknown: 'card' };
      return on('discard', what, usage, { zone: 'graveyard', owner: scope.actor });
    }
    case 'attach': {
      const { text, result } = on('attach', action.what);
      return { text: `${text} to ${noun(scope, action.to).text}`, result };
    }
    case 'exchangeControl': {
      const sides = [action.first, action.second].map((side) => noun(scope, side).text);
      return { text: `exchange control of ${list(sides)}` };
    }
    case 'takeFromNeighbor':
      return {
        text: `have each player gain control of ${noun(scope, action.what).text} that the player to their ${action.side} controls`,
      };
    case 'putCounters': {
      const counters = countersText(scope, action.counters);
      const bearer = noun(scope, action.on, { unknown: 'permanent' });
      const text = words(
        'put',
        counters,
        'on',
        bearer.plural && bearer.many && 'each of',
        bearer.text,
      );
      return { text, result: { ...bearer, participle: 'given counters' } };
    }
    case 'removeCounters': {
      const { text, ...rest } = removalPhrase(scope, action);
      return {
        ...rest,
        text: action.onto
          ? `${text.replace('remove', 'move')} onto ${noun(scope, action.onto).text}`
          : text,
      };
    }
    case 'createTokens': {
      const result = { head: 'token', many: action.count !== 1, zone: 'battlefield' } as const;
      return { text: createPhrase(scope, action), result };
    }
    case 'copy': {
      const { text, result } = on('copy', action.what, { unknown: 'spell' }, { head: 'copy' });
      return {
        text: words(
          text,
          action.count !== undefined && `${numberWord(scope, action.count)} times`,
          action.except &&
            `(except that the copy would ${list(changePhrases(scope, action.except, { head: 'spell', plural: false }, 'state'))})`,
          action.aimedAt &&
            `for ${noun(scope, action.aimedAt, { named: true }).text} (the copy targets only that)`,
        ),
        result,
      };
    }
    case 'retarget':
      if (action.to)
        return {
          text: `change a target of ${noun(scope, action.what).text} to ${noun(scope, action.to).text}`,
        };
      return on(action.must ? 'change the target of' : 'choose new targets for', action.what, {
        named: true,
        unknown: 'spell',
      });
    case 'cast':
      return castPhrase(scope, action);
    case 'draw':
    case 'mill': {
      const { effect, count } = action;
      const text = isTally(count)
        ? `a card ${forEach(scope, count)}`
        : quantified(scope, count, 'card');
      return {
        text: `${effect} ${text}`,
        result: cards(count, effect === 'draw' ? 'hand' : 'graveyard'),
      };
    }
    case 'scry':
    case 'surveil':
      return { text: `${action.effect} ${numeral(scope, action.count)}` };
    case 'blight':
      return { text: `blight ${numeral(scope, action.count)}`, result: { head: 'creature' } };
    case 'gainLife':
    case 'loseLife':
    case 'payLife':
      return {
        text: action.effect.replace('Life', ` ${quantityOf(scope, action.amount, 'life')}`),
      };
    case 'payMana':
      return {
        text: words(
          action.waterbend ? 'waterbend' : 'pay',
          action.costOf
            ? words(
                possessive(noun(scope, action.costOf).text),
                'mana cost',
                action.mana !== '{0}' && `reduced by ${action.mana}`,
              )
            : action.mana,
          action.xAtMost !== undefined &&
            `(X can't be greater than ${amountText(scope, action.xAtMost)})`,
          action.times !== undefined && `${numberWord(scope, action.times)} times`,
          action.upTo !== undefined &&
            (action.upTo === 'any'
              ? 'any number of times'
              : `up to ${numberWord(scope, action.upTo)} times`),
        ),
      };
    case 'addMana':
      return { text: addManaPhrase(scope, action) };
    case 'behold': {
      const quantity = rangeOf(scope, action.count, action.count);
      const { text, ...result } = described(scope, action.filter, { quantity });
      return { text: `behold ${text}`, result };
    }
    case 'proliferate':
      return { text: 'proliferate', result: { many: true, participle: 'given counters' } };
    case 'shuffle':
      return { text: action.effect };
    case 'search': {
      const quantity = rangeOf(scope, action.upTo ? 0 : action.count, action.count);
      const { text } = described(scope, action.filter, { quantity, zone: 'library' });
      const result = { ...cards(action.count, 'library'), participle: 'found' };
      const zones = list(
        ['library', ...(action.also ?? [])],
        action.inLibrary === undefined ? 'and' : 'and/or',
      );
      return {
        text: words(
          'search',
          action.of ? whose(scope, action.of) : its,
          zones,
          'for',
          text,
          action.differentNames && 'with different names',
          action.sharing &&
            `that share a ${action.sharing === 'landType' ? 'land type' : QUALITY_NAMES[action.sharing]}`,
        ),
        result,
      };
    }
    case 'reveal':
      return on('reveal', action.what, { unknown: 'card' });
    case 'look':
      return on('look at', action.what, { unknown: 'card' }, { participle: 'looked at' });
    case 'dig':
      return {
        text: digPhrase(scope, action, its),
        result: cards(2, action.verb === 'exile' ? 'exile' : 'library'),
      };
    case 'choose': {
      if (action.spent) return { text: 'choose the type of mana that paid for this' };
      const among =
        action.among && described(scope, action.among, { quantity: 'a', zone: 'library' }).text;
      const kind = words(
        among ?? `a ${QUALITY_NAMES[action.quality]}`,
        among && action.quality === 'name' && 'name',
      );
      return { text: `choose ${action.options ? list(action.options, 'or') : kind}` };
    }
    case 'pick':
      return on(action.exactly ? 'choose exactly' : 'choose', action.what);
    case 'emblem': {
      const abilities = grantedText(action.abilities, 'this emblem') || 'no abilities';
      return { text: `get an emblem with ${abilities}` };
    }
    case 'extraTurn':
      return {
        text: words(
          'take an extra turn after this one',
          action.during && `(as it begins: ${blockText(scope, action.during)})`,
        ),
      };
    case 'extraStep':
      return { text: `get an additional ${STEP_NAMES[action.step]} after this step` };
    case 'extraPhase': {
      const phases = quantified(scope, action.count, `additional ${phaseName(action.steps)}`);
      const opening =
        action.opening &&
        `(${action.opening.atOnce ? 'as it begins' : 'at its beginning'}: ${blockText(scope, action.opening.effects)})`;
      return { text: words(`get ${phases} after this phase`, opening) };
    }
    case 'win':
    case 'lose':
      return { text: `${action.effect} the game` };
    default:
      return { text: rarePhrase(scope, action) };
  }
}

function phaseName(steps: EffectOf<'extraPhase'>['steps']): string {
  const combat = STEPS.slice(STEPS.indexOf('beginCombat'), STEPS.indexOf('main2'));
  if (same(steps, combat)) return 'combat phase';
  return steps.map((step) => STEP_NAMES[step]).join(' followed by its ') || 'empty phase';
}

function movePhrase(scope: PrintScope, move: EffectOf<'move'>): VerbPhrase {
  const { to, counters } = move;
  const what = objects(scope, move.what, { unknown: 'card' });
  let { text } = what;
  if (move.what.select === 'self' && scope.zone !== undefined && scope.zone !== 'stack') {
    text = `${text} from ${zoneName(scope.zone, 'your')}`;
    scope.unsaidZone = undefined;
  }
  // Whose zone it goes to is plain when the player who moves it owns it.
  const isOwn =
    scope.actor.select !== 'all' &&
    (same(scope.actor, what.owner) || same(scope.actor, ownerOf(move.what)));
  const own = scope.actor.select === 'you' ? 'your' : 'their';
  const owners = isOwn ? own : what.plural ? "their owners'" : "its owner's";
  const place = (phrase: string): string =>
    what.plural && !isOwn && isOwned(to) ? pluralOf(phrase) : phrase;

  const returns =
    (to === 'hand' || to === 'battlefield') && !/library|hand|command/.test(what.zone ?? '');
  let action = `put ${text} ${place(into(to, owners))}`;
  if (to === 'exile') action = `exile ${text}`;
  else if (to === 'library')
    action = `put ${text} ${libraryPlace(move, place(`${owners} library`))}`;
  else if (returns) action = `return ${text} to ${place(zoneName(to, owners))}`;

  const controller = move.controller ?? what.owner;
  const isPlain = isOwn && same(controller, what.owner);
  const source = (): string => scope.aside(() => noun(scope, SELF, { named: true }).text);
  return {
    text: words(
      action,
      move.beneath !== undefined && `but beneath ${numberWord(scope, move.beneath)} cards`,
      move.randomOrder && 'in a random order',
      move.arranger && `in an order of ${whose(scope, move.arranger)} choice`,
      arrivalText(scope, move),
      to === 'battlefield' &&
        !isPlain &&
        `under ${move.controller ? whose(scope, move.controller) : owners} control`,
      move.linked && `with ${source()}`,
      counters && `with ${countersText(scope, counters)} on ${what.plural ? 'each' : 'it'}`,
      move.untilSourceLeaves && `until ${source()} leaves the battlefield`,
    ),
    result: { ...what, zone: to, head: to === 'exile' ? 'card' : what.head },
  };
}

function libraryPlace({ position = 0 }: EffectOf<'move'>, library: string): string {
  if (position === 'bottom') return `on the bottom of ${library}`;
  return position === 0
    ? `on top of ${library}`
    : `into ${library} ${ordinal(position + 1)} from the top`;
}

function removalPhrase(scope: PrintScope, removal: EffectOf<'removeCounters'>): VerbPhrase {
  const { count, among } = removal;
  const kind = words(removal.counter, 'counter');
  const counters =
    typeof count === 'string'
      ? `${count === 'all' ? 'all' : 'any number of'} ${pluralOf(kind)}`
      : quantified(scope, count, kind);
  const bearer = noun(scope, removal.from, { quantity: among ? 'bare' : 'each' });
  const link = among ? 'from among' : bearer.plural ? 'from each of' : 'from';
  return {
    text: words('remove', removal.upTo && 'up to', counters, link, bearer.text),
    result: { ...bearer, participle: 'that lost counters' },
  };
}

function castPhrase(
  scope: PrintScope,
  {
    what,
    cost,
    label,
    spell,
    transformed,
    several,
    lands,
    exiled,
    anyMana,
    must,
  }: EffectOf<'cast'>,
): VerbPhrase {
  const { text: cards, ...result } = objects(scope, what, { unknown: 'card' });
  const kind =
    spell &&
    scope.aside(
      () => described(scope, spell, { quantity: 'a', head: 'spell', zone: 'stack' }).text,
    );
  const text = words(
    several && (must ? 'each of' : 'any of'),
    cards,
    kind && `as ${kind}`,
    transformed && 'transformed',
  );
  let payment: string | undefined;
  if (cost !== undefined && isFree(cost)) {
    payment = `without paying ${result.plural ? 'their mana costs' : 'its mana cost'}`;
  } else if (cost !== undefined) {
    payment = `by ${list(costActions(scope, cost).map(gerund))} rather than paying its mana cost`;
  }
  return {
    text: words(
      lands ? 'play' : 'cast',
      text,
      payment,
      label && `(its ${label} cost)`,
      anyMana && `(mana of any ${anyMana === 'color' ? 'color' : 'type'} can be spent on it)`,
      exiled && '(exile that spell if it would be put into a graveyard)',
    ),
    result,
  };
}

function digPhrase(scope: PrintScope, dig: EffectOf<'dig'>, its: string): string {
  const { verb, count, total } = dig;
  const quantity = total ? 'bare' : rangeOf(scope, count, count);
  const { text, ...found } = described(scope, dig.filter, { quantity, zone: 'library' });
  if (dig.found !== undefined) {
    const zone = ({ exile: 'exile', mill: 'graveyard', reveal: 'library' } as const)[verb];
    scope.referents.set(dig.found, { ...found, zone, owner: scope.actor });
  }
  return words(
    `${verb} cards from the top of ${its} library until ${its === 'your' ? 'you' : 'they'}`,
    `${verb} ${text}`,
    dig.most !== undefined && `or ${numberWord(scope, dig.most)} cards`,
    total && `with total mana value ${numeral(scope, count)} or greater`,
  );
}
