/** Joins the choices of a line into sentences: one for an action, a declaration or a resolution. */
import { isDetail } from '../lines/route.ts';
import { joined, listOf, spaced } from './nouns.ts';
import { DIVIDE, OBVIOUS_SOURCE, PAY_WITH, TARGET, type Phrase, type Verb } from './phrases.ts';

export interface Sentence {
  /** The place among the line's choices just after its last one. */
  readonly end: number;
  /** Empty for the reader. */
  readonly actor: string;
  /** When it is done, if that is not plain. It ends in a comma and a space. */
  readonly when: string;
  /** From the verb on. */
  readonly text: string;
  /** It tells an action, a target or an attack, and not a detail such as an order. */
  readonly isMajor: boolean;
  /** The same for sentences that tell the same plays. */
  readonly gist: string;
}

const MOMENTS: Partial<Record<string, string>> = {
  main1: 'in the first main phase',
  beginCombat: 'as combat begins',
  declareAttackers: 'once attackers are declared',
  declareBlockers: 'once blockers are declared',
  firstStrikeDamage: 'after first-strike damage',
  combatDamage: 'after combat damage',
  endCombat: 'at the end of combat',
  main2: 'in the second main phase',
};

export function momentOf(step: string): string {
  return MOMENTS[step] ?? `in the ${spaced(step)} step`;
}

function goesOn([first]: readonly Phrase[], { question, actor, isAnnounced }: Phrase): boolean {
  const { kind, source } = first!.question;
  if (actor !== first!.actor || question.kind === 'priority') return false;
  if (kind === 'priority') return isAnnounced;
  const isSeries = (one: string): boolean => ['attack', 'block', 'trigger'].includes(one);
  if (isSeries(kind) || isSeries(question.kind)) return kind === question.kind;
  return source === question.source;
}

function groupsOf(phrases: readonly Phrase[]): Phrase[][] {
  const groups: Phrase[][] = [];
  for (const phrase of phrases) {
    const last = groups.at(-1);
    if (last !== undefined && goesOn(last, phrase)) last.push(phrase);
    else groups.push([phrase]);
  }
  return groups;
}

/** CR 601.2d: each target has one, and the points that were chosen. */
function divisionOf(phrases: readonly Phrase[]): string {
  const shares = phrases.flatMap(({ share }) => share ?? []);
  const amounts = shares[0]!.among.map((target, index) => {
    return `${1 + shares.filter(({ place }) => place === index).length} to ${target}`;
  });
  return joined(amounts);
}

/** Each verb once, with all of its objects. */
function clausesOf(phrases: readonly Phrase[]): [Verb, string][] {
  const namesSources = phrases.some(({ verb }) => verb === PAY_WITH);
  const clauses = new Map<string, [Verb, string[]]>();
  for (const { verb, object } of phrases) {
    if (verb === undefined || (verb === OBVIOUS_SOURCE && !namesSources)) continue;
    if (!clauses.has(verb[1])) clauses.set(verb[1], [verb, []]);
    clauses.get(verb[1])![1].push(object);
  }
  return [...clauses.values()].map(([verb, objects]) => {
    if (verb === DIVIDE) return [verb, divisionOf(phrases)];
    return [verb, verb === TARGET && new Set(objects).size > 1 ? joined(objects) : listOf(objects)];
  });
}

function tellAction([action, ...details]: readonly Phrase[]): string {
  const clauses = clausesOf(details).map(([verb, objects], index) => {
    if (verb === TARGET && index === 0 && objects !== 'nothing') return ` on ${objects}`;
    return `${verb[1] === 'with' && index === 0 ? '' : ','} ${verb[1]} ${objects}`;
  });
  return `${action!.verb![0]} ${action!.object}${clauses.join('')}`;
}

function tellDeclaration(phrases: readonly Phrase[], verb: string): string {
  const declared = phrases.filter((one) => one.verb !== undefined);
  if (declared.length === 0) return `do not ${verb}`;
  const parts = [...new Set(declared.map(({ object }) => object))].map((against) => {
    const creatures = declared.filter(({ object }) => object === against);
    return `${against} with ${listOf(creatures.map(({ source }) => source))}`.trim();
  });
  return `${verb} ${parts.join(', and ')}`;
}

/** Nothing, where there is nothing to tell. */
function tell(group: readonly Phrase[]): string {
  const { question, verb, source } = group[0]!;
  const { kind } = question;
  if (kind === 'priority') return verb === undefined ? '' : tellAction(group);
  if (kind === 'attack' || kind === 'block') {
    const hadChoice = group.some((one) => one.verb || one.question.options.length > 1);
    return hadChoice ? tellDeclaration(group, kind) : '';
  }
  const clauses = clausesOf(group);
  if (clauses.length === 0) return '';
  if (kind === 'trigger') {
    const names = group.flatMap((one) => (one.verb ? [one.object] : []));
    return `put the trigger of ${names.join(', and then that of ')} on the stack first`;
  }
  const text = joined(clauses.map(([[word], objects]) => `${word} ${objects}`));
  if (question.source < 0 || question.reason === 'legend') return text;
  return `${text} ${clauses.at(-1)![0] === TARGET || kind === 'assignDamage' ? 'with' : 'for'} ${source}`;
}

function gistOf(group: readonly Phrase[]): string {
  const told = group.filter(({ verb, question }) => verb !== undefined && !isDetail(question));
  return told
    .map(({ gist }) => gist)
    .sort()
    .join(';');
}

/** A defender's pass has a sentence too, with no text, since a fork may begin there. */
export function sentencesOf(phrases: readonly Phrase[]): Sentence[] {
  let { turn, step } = phrases[0] ?? { turn: 0, step: '' };
  let end = 0;
  return groupsOf(phrases).map((group) => {
    const first = group[0]!;
    const { kind } = first.question;
    const text = tell(group);
    const isAction = kind === 'priority' && text !== '';
    const isDeclaration = kind === 'attack' || kind === 'block';
    const moments: string[] = [];
    if (text !== '' && (isAction || isDeclaration)) {
      if (first.turn !== turn) moments.push(`on turn ${first.turn}`);
      if (isAction && first.top !== undefined) moments.push(`with ${first.top} on the stack`);
      else if (isAction && (first.step !== step || first.turn !== turn))
        moments.push(momentOf(first.step));
      [turn, step] = [first.turn, isAction ? first.step : ''];
    } else if (text !== '' && first.actor === '' && first.turn !== turn) {
      moments.push(`on turn ${first.turn}`);
      [turn, step] = [first.turn, ''];
    }
    end += group.length;
    return {
      end,
      actor: first.actor,
      when: moments.map((moment) => `${moment}, `).join(''),
      text,
      gist: gistOf(group),
      isMajor: isAction || isDeclaration || group.some(({ verb }) => verb === TARGET),
    };
  });
}
