/**
 * Effects as clauses and sentences. Whatever a condition, a choice or a loop governs stays in its
 * sentence, so a full stop (or, within a sentence, a semicolon) shows where it ends.
 */
import type { Effect, EffectOf, Selector } from '../../model/definition/index.ts';
import { YOU, bound } from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { actionPhrase, actorOf, type PrintedAction, type VerbPhrase } from './actions.ts';
import { amountText, numberWord, quantityOf, withVariables } from './amounts.ts';
import { conditional } from './conditionals.ts';
import { conditionText } from './conditions.ts';
import { firstWord, inflect, list, participleOf, sentence, words } from './english.ts';
import { modesText } from './modes.ts';
import { same, type PrintScope } from './scope.ts';
import { noun, players } from './selectors.ts';
import { lastingText } from './statics.ts';
import { declareTargets } from './targets.ts';
import { entryPhrase } from './tokens.ts';
import { triggerText } from './triggers.ts';

export interface Clause {
  /** The whole clause. */
  text: string;
  /** The player who does it, if it is an action. */
  actor?: Selector;
  /** Without that player, to follow another of their actions. */
  continuation?: string;
  /** As it follows "may", or stands in a cost. */
  command: string;
  /** It is nobody's action, so it reads badly as a command. */
  isStatement?: boolean;
  /** What follows it in the sentence could be read as part of it. */
  open?: boolean;
}

/** Sentences, the first not capitalised and the last not ended, so that they can follow a comma. */
export function paragraphText(scope: PrintScope, effects: readonly Effect[]): string {
  const sentences: string[] = [];
  for (const group of groupSentences(withoutRingSteps(effects))) {
    const then = sentences.length > 0 && group[0]!.effect === 'shuffle' && 'then';
    sentences.push(withVariables(scope, words(then, blockText(scope, group))));
  }
  const last = sentences.length - 1;
  const texts = sentences.map((text, index) => {
    const whole = index === last ? text.charAt(0).toUpperCase() + text.slice(1) : sentence(text);
    return index === 0 ? text.charAt(0) + whole.slice(1) : whole;
  });
  const joined = texts.map((text, index) => {
    return index === 0 ? text : `${texts[index - 1]!.includes('\n') ? '\n' : ' '}${text}`;
  });
  return joined.join('') || 'do nothing';
}

function isTemptation(effect: Effect): boolean {
  return effect.effect === 'report' && effect.action === 'ring tempts';
}

/** CR 701.54: a card says only that the Ring tempts you, and not the steps that this takes. */
function withoutRingSteps(effects: readonly Effect[]): readonly Effect[] {
  const last = effects.findIndex(isTemptation);
  const first = effects.findLastIndex(
    (effect, index) => index < last && contains(effect, (node) => node.effect === 'emblem'),
  );
  return first < 0 ? effects : effects.toSpliced(first, last - first);
}

function groupSentences(effects: readonly Effect[]): Effect[][] {
  const groups: Effect[][] = [];
  for (const effect of effects) {
    const group = groups.at(-1);
    if (group !== undefined && continues(group, effect)) group.push(effect);
    else groups.push([effect]);
  }
  return groups;
}

const LIFE = /^(gain|lose)Life$/;

/** The runs of effects that cards write as one sentence. */
function continues(group: readonly Effect[], next: Effect): boolean {
  const last = group.at(-1)!;
  if (last.effect === 'defineX' || isUnless(last, next)) return true;
  if (group.some(({ effect }) => effect === 'search')) {
    return (
      /^(search|reveal|move)$/.test(last.effect) && /^(reveal|move|shuffle)$/.test(next.effect)
    );
  }
  if (isWish(last)) return next.effect === 'move';
  if (last.effect === 'move' && next.effect === 'move') return same(last.what, next.what);
  if (last.effect === 'draw') return next.effect === 'discard' || LIFE.test(next.effect);
  return LIFE.test(last.effect) && LIFE.test(next.effect);
}

/** Effects as a part of one sentence. */
export function blockText(scope: PrintScope, effects: readonly Effect[]): string {
  const clauses = clausesOf(scope, withoutRingSteps(effects));
  const texts = clauses.map((clause, index) => {
    const follows = clause.actor !== undefined && same(clause.actor, clauses[index - 1]?.actor);
    return (follows && !clauses[index - 1]!.open && clause.continuation) || clause.text;
  });
  const isOrdered = effects.some(({ effect }) => /^(search|discard|shuffle|move)$/.test(effect));
  return chain(clauses, texts, isOrdered && !effects.some(isWish));
}

/** CR 400.11. */
function isWish(effect: Effect): boolean {
  return effect.effect === 'reveal' && contains(effect.what, ({ status }) => status === 'outside');
}

function chain(clauses: readonly Clause[], texts: readonly string[], isOrdered: boolean): string {
  const joined = texts.map((text, index) => {
    if (index === 0) return text;
    if (clauses[index - 1]!.open) return `; then ${text}`;
    if (index < texts.length - 1) return `, ${text}`;
    const saysThen = isOrdered || texts.length > 2 || clauses[index]!.open;
    return saysThen ? `, then ${text}` : ` and ${text}`;
  });
  return joined.join('') || 'do nothing';
}

function clausesOf(scope: PrintScope, effects: readonly Effect[]): Clause[] {
  const clauses: Clause[] = [];
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index]!;
    const next = effects[index + 1];
    if (effect.effect === 'defineX' && next !== undefined) {
      scope.definedX = effect.amount;
      scope.variables.push({ letter: 'X', amount: effect.amount });
    } else if (isTemptation(effect)) {
      clauses.push({
        text: 'the Ring tempts you',
        command: 'have the Ring tempt you',
        isStatement: true,
      });
    } else if (effect.effect === 'may' && next?.effect === 'if' && isUnless(effect, next)) {
      clauses.push(unless(scope, effect, next));
      index++;
    } else {
      clauses.push(clauseOf(scope, effect));
    }
  }
  return clauses;
}

/** CR 118.12a. */
function isUnless(offer: Effect, next: Effect): boolean {
  if (offer.effect !== 'may' || next.effect !== 'if' || next.otherwise) return false;
  const isRefusal = same(next.condition, { check: 'not', of: { check: 'did', ref: offer.as } });
  const [penalty, ...others] = next.then;
  if (!isRefusal || penalty === undefined || others.length > 0) return false;
  return /^(counter|sacrifice|discard|tap|destroy|damage)$/.test(penalty.effect);
}

function unless(scope: PrintScope, offer: EffectOf<'may'>, refusal: EffectOf<'if'>): Clause {
  const penalty = blockText(scope, refusal.then);
  const subject = players(scope, offer.player, { subject: true });
  const commands = actingAs(scope, offer.player, () => clausesOf(scope, offer.effects));
  const payment = list(commands.map(({ command }) => inflect(command, subject)));
  noteDeed(scope, offer, offer.player, firstWord(commands[0]?.command ?? 'choose'));
  return statement(`${penalty} unless ${subject.text} ${payment}`, true);
}

function actingAs<Result>(scope: PrintScope, actor: Selector, print: () => Result): Result {
  const outer = scope.actor;
  scope.actor = actor;
  const result = print();
  scope.actor = outer;
  return result;
}

function statement(text: string, open = false): Clause {
  return { text, command: `choose that ${text}`, isStatement: true, open };
}

function noteDeed(scope: PrintScope, effect: Effect, actor: Selector, verb: string): void {
  // "If you don't" reaches back past a condition to the offer within it.
  if (effect.effect !== 'if' || effect.as !== undefined) scope.latestDeed = effect.as;
  scope.lastActor = actor;
  if (effect.as !== undefined) scope.deeds.set(effect.as, { actor, verb });
}

export function clauseOf(scope: PrintScope, effect: Effect): Clause {
  scope.nextClause();
  switch (effect.effect) {
    case 'damage':
    case 'fight':
    case 'enter':
      return objectClause(scope, effect);
    case 'may':
      return offerClause(scope, effect);
    case 'oneOf':
      return optionsClause(scope, effect);
    case 'if':
      return structure(scope, effect, conditional(scope, effect));
    case 'forEach':
      return structure(scope, effect, loop(scope, effect));
    case 'forEachColor': {
      const colors = `each color among ${noun(scope, effect.among, { quantity: 'bare' }).text}`;
      const body = blockText(scope, effect.effects).replaceAll('the chosen color', 'that color');
      poolResults(scope, effect.effects);
      return structure(scope, effect, `for ${colors}, ${body}`);
    }
    case 'repeat':
      return structure(scope, effect, paragraphText(scope, effect.effects));
    case 'keywordAction':
      return structure(scope, effect, `${noun(scope, effect.subject).text} ${effect.action}s`);
    case 'severalTimes':
      return structure(
        scope,
        effect,
        `do this ${numberWord(scope, effect.count)} times: ${blockText(scope, effect.effects)}`,
      );
    case 'together':
      return structure(
        scope,
        effect,
        `simultaneously ${blockText(scope, effect.effects).replaceAll(', then ', ' and ')}`,
      );
    case 'modes':
      return structure(scope, effect, modesText(scope, effect));
    case 'defineX':
      return structure(scope, effect, `X is ${amountText(scope, effect.amount)}`);
    case 'apply': {
      const text = lastingText(scope, effect.statics, effect.until);
      noteDeed(scope, effect, YOU, 'affect anything');
      bindResult(scope, effect, { participle: 'affected', many: true }, 'affect');
      const isOpen = effect.statics.some((one) => one.static === 'replace');
      const clause = statement(text, isOpen);
      return text.startsWith('gain control') ? { ...clause, command: text } : clause;
    }
    case 'delay': {
      const { trigger } = effect;
      const opening = triggerText(scope, trigger, effect);
      const body = blockText(scope, declareTargets(scope, trigger));
      const limit = trigger.oncePerTurn && '(only once each turn)';
      return structure(scope, effect, words(`${opening}, ${body}`, limit));
    }
    case 'reflexive':
      return structure(
        scope,
        effect,
        `when that is done, ${blockText(scope, declareTargets(scope, effect))}`,
      );
    default:
      return actionClause(scope, effect);
  }
}

function structure(scope: PrintScope, effect: Effect, text: string): Clause {
  noteDeed(scope, effect, YOU, 'follow that instruction');
  return statement(text, true);
}

/** These keep their "you": "you gain 2 life", but "draw a card". */
const NEVER_IMPERATIVE = /^(gainLife|loseLife|emblem|extraPhase|extraStep|win|lose)$/;

function actionClause(scope: PrintScope, action: PrintedAction): Clause {
  const outer = scope.actor;
  const actor = actorOf(scope, action) ?? outer;
  // "Target opponent reveals their hand. You choose a card."
  const changesHands = action.effect === 'pick' && scope.lastActor.select !== 'you';
  const subject = players(scope, actor, { subject: true });
  const { text: phrase, result } = actingAs(scope, actor, () => actionPhrase(scope, action));
  const verb = firstWord(phrase);
  const isRepeatable = !result || (isAboutNamed(action) && !phrase.includes('target'));
  noteDeed(scope, action, actor, isRepeatable ? phrase : `${verb} anything`);
  if (action.effect === 'flip') {
    scope.latestDeed = undefined;
    if (action.as !== undefined) scope.deeds.set(action.as, { actor, verb: 'win the flip' });
  }
  // These bring in something that a later "it" would be taken to mean.
  if (/^(draw|mill|createTokens|choose)$/.test(action.effect)) scope.focus();
  if (result) bindResult(scope, action, result, verb);

  const continuation = inflect(phrase, subject);
  const isImperative = actor.select === 'you' && !NEVER_IMPERATIVE.test(action.effect);
  return {
    text:
      isImperative && !changesHands && outer.select === 'you'
        ? phrase
        : `${subject.text} ${continuation}`,
    actor,
    continuation,
    command: same(actor, outer) ? phrase : `have ${subject.text} ${phrase}`,
  };
}

function bindResult(
  scope: PrintScope,
  effect: Effect,
  result: VerbPhrase['result'],
  verb: string,
): void {
  if (effect.as === undefined) return;
  const key = scope.newKey();
  const referent = { head: 'permanent', many: false, participle: participleOf(verb), ...result };
  scope.referents.set(effect.as, { ...referent, key });
  // "It" stays with something that had a name already, and otherwise passes to the result.
  if (effect.effect === 'copy' || effect.effect === 'blight') scope.focus();
  else if (!isAboutNamed(effect)) scope.focus(key);
}

function isAboutNamed(effect: Effect): boolean {
  return 'what' in effect && /^(self|bound|attached)$/.test(effect.what.select);
}

/** The effects whose subject is an object. */
function objectClause(scope: PrintScope, effect: EffectOf<'damage' | 'fight' | 'enter'>): Clause {
  let subject = { text: 'it', plural: false };
  let phrase: string;
  if (effect.effect === 'enter') {
    phrase = `enter ${entryPhrase(scope, effect, false)}`;
  } else if (effect.effect === 'fight') {
    subject = noun(scope, effect.first, { subject: true });
    const rival = effect.second ? noun(scope, effect.second).text : 'each other';
    phrase = effect.inPairs ? `fight a different one each of ${rival}` : `fight ${rival}`;
  } else {
    subject = noun(scope, effect.source, { subject: true });
    const parts = effect.parts.map(({ amount, to }) => {
      const damage = quantityOf(scope, amount, 'damage');
      const recipient = noun(scope, to, { named: true });
      const each = recipient.plural && recipient.many && to.select !== 'union' && 'each of';
      return words(damage, 'to', each, recipient.text);
    });
    phrase = words(
      effect.perSource && subject.plural && 'each',
      `deal ${list(parts) || 'no damage'}`,
      effect.spills &&
        `(excess damage is dealt to that creature's controller instead if ${scope.aside(() => conditionText(scope, effect.spills!))})`,
    );
  }
  noteDeed(scope, effect, YOU, 'cause that');
  bindResult(scope, effect, { participle: 'dealt damage', many: true }, 'deal');
  return {
    text: `${subject.text} ${inflect(phrase, subject)}`,
    command: `have ${subject.text} ${phrase}`,
  };
}

function commandsOf(scope: PrintScope, actor: Selector, effects: readonly Effect[]): string {
  const clauses = actingAs(scope, actor, () => clausesOf(scope, effects));
  const commands = clauses.map(({ command }) => command);
  const split = clauses.findIndex(({ isStatement }, index) => index > 0 && isStatement);
  if (split < 0) return chain(clauses, commands, false);
  const results = clauses.slice(split);
  const offer = chain(clauses, commands.slice(0, split), false);
  const outcome = chain(
    results,
    results.map(({ text }) => text),
    false,
  );
  return `${offer}, and if ${actor.select === 'you' ? 'you' : 'they'} do, ${outcome}`;
}

function offerClause(scope: PrintScope, offer: EffectOf<'may'>): Clause {
  const subject = players(scope, offer.player, { subject: true }).text;
  const commands = words(
    commandsOf(scope, offer.player, offer.effects),
    offer.oncePerTurn && '(only once each turn)',
  );
  noteDeed(scope, offer, offer.player, `choose to ${firstWord(commands)}`);
  return {
    ...statement(`${subject} may ${commands}`, true),
    actor: offer.player,
    continuation: offer.player.select === 'you' ? undefined : `may ${commands}`,
  };
}

function optionsClause(scope: PrintScope, effect: EffectOf<'oneOf'>): Clause {
  const subject = players(scope, effect.player, { subject: true });
  if (effect.villainous) {
    const outcomes = effect.options.map((option) => scope.branch(() => blockText(scope, option)));
    return statement(
      `${subject.text} ${inflect('face', subject)} a villainous choice — ${outcomes.join(', or ')}`,
      true,
    );
  }
  const options = effect.options.map((option) => commandsOf(scope, effect.player, option));
  const isNested = effect.options.some((option) => option.length > 1);
  const join = (texts: string[]): string =>
    list(texts, isNested ? 'or else' : 'or') || 'do nothing';
  noteDeed(scope, effect, effect.player, 'take an option');
  const command = join(options);
  if (effect.player.select === 'you') return { text: command, command, open: true };
  return statement(`${subject.text} ${join(options.map((one) => inflect(one, subject)))}`, true);
}

function loop(
  scope: PrintScope,
  { of, ref, effects, inTurn, youLast, ordered }: EffectOf<'forEach'>,
): string {
  // One token is named, and the loop is only for the case that more are made instead.
  if (same(of, bound(ref))) return blockText(scope, effects);
  const group = noun(scope, of);
  const each = group.text.startsWith('each ') ? group.text : `each of ${group.text}`;
  const member = { ...group, key: scope.newKey(), many: false };
  scope.referents.set(ref, member);
  if (group.head !== 'player') scope.focus(member.key);
  const clauses = clausesOf(scope, effects);
  // "Each opponent discards a card", where the player does all of it.
  const isOwnDoing = clauses.length > 0 && clauses.every(({ actor }) => same(actor, bound(ref)));
  const texts = clauses.map((clause) => (isOwnDoing && clause.continuation) || clause.text);
  const body = chain(clauses, texts, true);
  poolResults(scope, effects);
  scope.referents.delete(ref);
  return words(
    inTurn && (youLast ? 'starting with the next opponent in turn order,' : 'starting with you,'),
    ordered && 'one at a time,',
    isOwnDoing ? `${each} ${body}` : `for ${each}, ${body}`,
  );
}

/** What follows a loop refers to the results of all of its turns together. */
function poolResults(scope: PrintScope, effects: readonly Effect[]): void {
  for (const [ref, result] of scope.referents) {
    if (!contains(effects, ({ as }) => as === ref)) continue;
    scope.referents.set(ref, { ...result, many: true, owner: undefined });
  }
  scope.focus();
}
