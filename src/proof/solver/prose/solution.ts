/** A winning strategy as a person would write it. */
import type { GameState } from '../../../state/state.ts';
import type { Arena } from '../game/arena.ts';
import { retrace, type Line, type Route } from '../lines/route.ts';
import { phraseOf, type Phrase } from './phrases.ts';
import { sentencesOf, type Sentence } from './sentences.ts';

/** Of the defences that have one answer, only so many are spelled out. */
const MOST_DEFENCES_LISTED = 3;
/** In steps: the longest stretch whose repetition is noticed. */
const LONGEST_LOOP = 12;
const INDENT = '   ';

/** A sentence, and the answers to the other defences at that point. */
interface Paragraph {
  readonly text: string;
  readonly forks: readonly string[];
}

/** A verb agrees with `they`, which also stands for a player who has been named. */
function clauseOf({ actor, when, text }: Sentence): string {
  const subject = actor === '' || actor === 'they' ? actor : `for ${actor}: they`;
  return `${when}${subject} ${text || 'do nothing'}`.replace(/(^|, ) /, '$1');
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What the winner does after a point, without the details. */
function playsAfter(sentences: readonly Sentence[], place: number): string {
  const later = sentences.slice(place + 1);
  const plays = later.filter(({ actor, isMajor }) => actor === '' && isMajor);
  return plays.map(({ gist }) => `${gist}\n`).join('');
}

function placeOf(sentences: readonly Sentence[], choice: number): number {
  return sentences.findIndex(({ end }) => end > choice);
}

/** A fork that begins in the same sentence as the one that it leaves is an equal of that one. */
function forksAt(line: Line<Phrase>, place: number): Line<Phrase>[] {
  const sentences = sentencesOf(line.heard);
  const forks = line.forks.filter(({ from }) => placeOf(sentences, from) === place);
  return forks.flatMap((fork) => [fork, ...forksAt(fork, place)]);
}

/** Only the defences that change the winner's plays are told, and not those that just lose sooner. */
function tellForks(line: Line<Phrase>, sentences: readonly Sentence[], place: number): string[] {
  const usual = playsAfter(sentences, place);
  const answers = new Map<string, { defences: string[]; steps: string[] }>();
  for (const fork of forksAt(line, place)) {
    const own = sentencesOf(fork.heard);
    const paragraphs = paragraphsOf(fork, place + 1);
    const isForked = paragraphs.some(({ forks }) => forks.length > 0);
    const plays = playsAfter(own, place);
    if (usual.startsWith(plays) && !isForked) continue;
    const steps = paragraphs.flatMap(({ text, forks }) => [text, ...forks]).filter(Boolean);
    const key = isForked ? steps.join('\n') : plays;
    if (!answers.has(key)) answers.set(key, { defences: [], steps });
    answers.get(key)!.defences.push(clauseOf(own[place]!));
  }
  return [...answers.values()].flatMap(({ defences, steps }) => {
    const listed = [...new Set(defences)].slice(0, MOST_DEFENCES_LISTED).join(', or ');
    return [
      `If${sentences[place]!.text === '' ? '' : ' instead'}${/^(they|for) /.test(listed) ? '' : ','} ${listed}:`,
      ...steps.map((step) => INDENT + step),
    ];
  });
}

function paragraphsOf(line: Line<Phrase>, start: number): Paragraph[] {
  const sentences = sentencesOf(line.heard);
  return sentences.slice(start).flatMap((sentence, index) => {
    const forks = line.forks.length === 0 ? [] : tellForks(line, sentences, start + index);
    const isAnswered = sentences
      .slice(start + index)
      .some(({ actor, text }) => actor === '' && text !== '');
    const isWorthTelling = sentence.actor === '' || (sentence.isMajor && isAnswered);
    if (forks.length === 0 && (sentence.text === '' || !isWorthTelling)) return [];
    if (sentence.text === '') return [{ text: 'They may act here.', forks }];
    const supposed = sentence.actor === '' ? '' : 'suppose that ';
    return [{ text: `${capitalised(supposed + clauseOf(sentence))}.`, forks }];
  });
}

/** How often the `length` paragraphs before `place` come again from there on. */
function repeatsAt(paragraphs: readonly Paragraph[], place: number, length: number): number {
  const isRepeated = (at: number): boolean => {
    const [one, earlier] = [paragraphs[at], paragraphs[at - length]!];
    return one?.text === earlier.text && one.forks.length + earlier.forks.length === 0;
  };
  let end = place;
  while (isRepeated(end)) end++;
  return Math.floor((end - place) / length);
}

/** A loop is told once, with a count. */
function withLoopsFolded(paragraphs: readonly Paragraph[]): Paragraph[] {
  const told: Paragraph[] = [];
  let sinceLoop = 0;
  for (let place = 0; place < paragraphs.length;) {
    const lengths = Array.from({ length: Math.min(sinceLoop, LONGEST_LOOP) }, (_, at) => at + 1);
    const length = lengths.find((one) => one * repeatsAt(paragraphs, place, one) > 1);
    if (length === undefined) {
      told.push(paragraphs[place++]!);
      sinceLoop++;
      continue;
    }
    const times = repeatsAt(paragraphs, place, length);
    const last = told.length;
    const steps = length === 1 ? `step ${last}` : `steps ${last - length + 1} to ${last}`;
    told.push({
      text: `Repeat ${steps}, ${times === 1 ? 'once more' : `${times} more times`}.`,
      forks: [],
    });
    place += length * times;
    sinceLoop = 0;
  }
  return told;
}

/** Between two steps, whatever is on the stack resolves, unless the later one says otherwise. */
export function writeSolution(arena: Arena, state: GameState, route: Route): string {
  const line = retrace(arena, state, route, (game, question, choice, isCrucial) =>
    phraseOf(game, question, choice, arena.goal.winner, isCrucial),
  );
  const steps = withLoopsFolded(paragraphsOf(line, 0)).flatMap(({ text, forks }, index) => [
    `${index + 1}. ${text}`,
    ...forks.map((fork) => INDENT + fork),
  ]);
  if (steps.length === 0) return 'Do nothing, and you win.';
  const ending = route.forks.length > 0 ? 'No other defence calls for another play.' : '';
  return [...steps, `You win. ${ending}`.trim()].join('\n');
}
