/** Replacement and prevention effects (CR 614, 615). */
import type { Effect, EventPattern, Replacement, StaticOf } from '../../model/definition/index.ts';
import { YOU } from '../../model/definition/shorthand.ts';
import { amountText, countersText, numeral } from './amounts.ts';
import { cardinal, inflect, list, words } from './english.ts';
import { bindRoles, damageKind, happening, sourceHead, tell, type PrintedEvent } from './events.ts';
import { blockText, paragraphText } from './instructions.ts';
import { into } from './places.ts';
import type { PrintScope } from './scope.ts';
import { noun } from './selectors.ts';
import { createPhrase, entryPhrase } from './tokens.ts';

type Replace = StaticOf<'replace'>;

export function replacementText(scope: PrintScope, replace: Replace): string {
  const { event, bind, optional, with: replacement } = replace;
  if (replacement.replace === 'entering') return entering(scope, replace, replacement.effects);
  const isUnlimited = !optional && !replace.once;
  if (
    replacement.replace === 'prevent' &&
    !replacement.amount &&
    !replacement.allBut &&
    !replacement.then &&
    isUnlimited &&
    isPlainDamage(event)
  ) {
    const much =
      replacement.next === undefined ? 'all' : `the next ${numeral(scope, replacement.next)}`;
    return prevention(scope, event, much);
  }
  const told = happening(scope, event);
  bindRoles(scope, bind, told.roles);
  scope.focus(told.roles.subject?.key);
  const outcome = outcomeText(scope, replacement, event, told);
  return `${replace.once ? 'the next time' : 'if'} ${tell(told, 'would')}, ${optional ? 'you may choose that ' : ''}${outcome}`.replace(
    /you may choose that (?=(exile|put|create|prevent) )/,
    'you may ',
  );
}

function isPlainDamage(event: EventPattern): boolean {
  const { on, subject: _subject, source: _source, combat: _combat, ...others } = event;
  return on === 'damage' && Object.keys(others).length === 0;
}

function prevention(
  scope: PrintScope,
  { combat, subject, source }: EventPattern,
  much: string,
): string {
  return words(
    `prevent ${much} ${damageKind(combat)} that would be dealt`,
    subject && `to ${noun(scope, subject, { quantity: 'bare' }).text}`,
    source && `by ${noun(scope, source, { quantity: 'bare', head: sourceHead(source) }).text}`,
  );
}

function outcomeText(
  scope: PrintScope,
  replacement: Exclude<Replacement, { replace: 'entering' }>,
  event: EventPattern,
  told: PrintedEvent,
): string {
  switch (replacement.replace) {
    case 'prevent': {
      const { amount = replacement.next, then } = replacement;
      const text =
        event.on === 'damage'
          ? words(
              'prevent',
              replacement.allBut !== undefined &&
                (typeof replacement.allBut === 'string'
                  ? `half, rounded ${replacement.allBut === 'half' ? 'down' : 'up'}, of`
                  : `all but ${replacement.allBut} of`),
              amount !== undefined && `${numeral(scope, amount)} of`,
              'that damage',
            )
          : 'nothing happens instead';
      return then ? `${text}, then ${blockText(scope, then)}` : text;
    }
    case 'redirect':
      return `${replacement.next === undefined ? '' : `the next ${numeral(scope, replacement.next)} of `}that damage is dealt to ${noun(scope, replacement.to, { named: true }).text} instead`;
    case 'amount':
      return newAmount(scope, replacement, event, told);
    case 'zone': {
      const { to, counters, then } = replacement;
      const move = words(
        to === 'exile' ? 'exile it' : `put it ${into(to, "its owner's")}`,
        replacement.position && 'on the bottom',
        counters && `with ${countersText(scope, counters)} on it`,
        'instead',
      );
      return then ? `${move}, then ${blockText(scope, then)}` : move;
    }
    case 'tokens': {
      const kinds = [replacement.token, ...(replacement.or ? [replacement.or] : [])].map((token) =>
        createPhrase(scope, { effect: 'createTokens', player: YOU, count: 2, token }).replace(
          'create two',
          'that many',
        ),
      );
      return `create ${list(kinds, 'or')} instead`;
    }
    case 'creator':
      return 'you create them instead';
    case 'moreTokens': {
      const kinds = [
        ...(replacement.instead ? [replacement.instead] : []),
        ...replacement.tokens,
      ].map((token) =>
        createPhrase(scope, { effect: 'createTokens', player: YOU, count: 1, token }).replace(
          'create ',
          '',
        ),
      );
      return words(
        replacement.instead ? 'instead create' : 'also create',
        list(kinds),
        replacement.asMany && 'for each of those tokens',
      );
    }
    case 'effects':
      return `${replacement.first ? 'first' : 'instead'} ${blockText(scope, replacement.effects)}`;
  }
}

function newAmount(
  scope: PrintScope,
  { times, plus, atLeast }: Extract<Replacement, { replace: 'amount' }>,
  event: EventPattern,
  { agent, verb }: PrintedEvent,
): string {
  if (atLeast !== undefined) return `the amount is at least ${amountText(scope, atLeast)} instead`;
  if (event.action === 'flip') return 'instead flip two coins and ignore one';
  if (event.action === 'roll') return 'instead roll one more die and ignore the lowest roll';
  if (event.action === 'copy')
    return 'instead copy it an additional time, with new targets if you choose';
  if (event.action === 'explore' || event.on === 'proliferate') return 'that happens twice instead';
  if (times === 0.5) return 'half that many counters, rounded down, are put there instead';
  const isMass = /damage|Life/.test(event.on);
  const amount = (thing?: string): string =>
    words(
      times !== 1 && (times === 2 ? 'twice' : `${cardinal(times)} times`),
      isMass ? 'that much' : 'that many',
      thing,
      typeof plus === 'number'
        ? plus !== 0 && `${plus < 0 ? 'minus' : 'plus'} ${cardinal(Math.abs(plus))}`
        : `plus ${amountText(scope, plus)}`,
    );
  if (event.on === 'putCounters') return `${amount('counters')} are put there instead`;
  if (!isMass && event.on !== 'draw' && event.on !== 'createTokens') {
    return `the number of cards is ${amount()} instead`;
  }
  const isPlayer = agent.head === 'player';
  const subject = agent.text === 'you' ? 'you' : isPlayer ? 'they' : 'it';
  const thing = isMass ? (event.on === 'damage' ? 'damage' : 'life') : undefined;
  return `${subject} ${inflect(verb, { plural: isPlayer })} ${amount(thing)} instead`;
}

/** CR 614.1c. */
function entering(scope: PrintScope, replace: Replace, effects: Effect[]): string {
  const { event, bind, optional } = replace;
  const [only] = effects;
  if (only?.effect === 'may' && only.player.select === 'you' && effects.length === 1 && !optional) {
    return entering(scope, { ...replace, optional: true }, only.effects);
  }
  const isDirect = only?.effect === 'enter' && effects.length === 1;
  const told = happening(scope, event, isDirect ? 'bare' : 'a');
  bindRoles(scope, bind, told.roles);
  scope.focus(told.roles.subject?.key);
  if (isDirect && !optional) {
    return `${tell(told, 'present')} ${entryPhrase(scope, only, told.agent.plural)}`;
  }
  if (isDirect) {
    const entry = entryPhrase(scope, only, told.agent.plural);
    return words('you may have', told.agent.text, told.verb, told.rest, entry);
  }
  const body = optional
    ? blockText(scope, [{ effect: 'may', player: YOU, effects }])
    : paragraphText(scope, effects);
  return `as ${tell(told, 'present')}, ${body}`;
}
