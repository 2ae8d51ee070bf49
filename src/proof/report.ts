/** A result as text for people. */
import type {
  Assumption,
  BoardReport,
  CardLayers,
  ExplainedStep,
  Happening,
  ProofResult,
  SolveResult,
} from './results.ts';
import { showSolutions } from './solver/prose/report.ts';

function indented(lines: readonly string[]): string[] {
  return lines.flatMap((text) => text.split('\n')).map((line) => (line === '' ? '' : `  ${line}`));
}

function showAssumptions(assumptions: readonly Assumption[] = []): string[] {
  if (assumptions.length === 0) return [];
  return [
    'Taken on trust:',
    ...indented(assumptions.map(({ line, text }) => `line ${line}: ${text}`)),
  ];
}

function showBoards(boards: readonly BoardReport[]): string[] {
  let heading = '';
  return boards.flatMap(({ title, text, forks = [] }) => {
    const board = text.includes('\n') ? [title, ...indented([text])] : [`${title} - ${text}`];
    if (forks.length === 0) return board;
    const fork = `Fork: ${forks.join(' / ')}`;
    const lines = indented(title === forks.at(-1) ? [text] : board);
    const isNew = fork !== heading;
    heading = fork;
    return isNew ? [fork, ...lines] : lines;
  });
}

const HEADINGS: Partial<Record<Happening['kind'], string>> = {
  trigger: 'Trigger: ',
  replacement: 'Replacement: ',
  stateBasedAction: 'State-based action: ',
  refusal: 'Refused: ',
};

function showLayers({ card, zone, start, layers, result }: CardLayers): string[] {
  const changes =
    layers.length === 0
      ? ['No effect applies to it.']
      : [...layers.map(({ text }) => text), `Now: ${result}`];
  return [`The layers of ${card} (${zone}):`, ...indented([`At first: ${start}`, ...changes])];
}

function showExplanation(steps: readonly ExplainedStep[]): string[] {
  return steps.flatMap(({ title, forks, events, layers, isCut }, index) => {
    const told = events.map(
      ({ kind, text, rule }) => `${`CR ${rule}`.padEnd(11)} ${HEADINGS[kind] ?? ''}${text}`,
    );
    const rest = isCut ? ['More happened than an explanation may hold.'] : [];
    const lines = [title, ...indented([...told, ...rest, ...layers.flatMap(showLayers)])];
    if (forks === undefined) return lines;
    const isNew = forks.join() !== steps[index - 1]?.forks?.join();
    return [...(isNew ? [`Fork: ${forks.join(' / ')}`] : []), ...indented(lines)];
  });
}

function detailsOf(result: ProofResult | SolveResult): string[] {
  const message = result.message === '' ? [] : [result.message];
  const trusted = showAssumptions(result.assumptions);
  if ('verdict' in result) return [...message, ...showSolutions(result), ...trusted];
  const claim = trusted.length > 0 ? 'Granting that, it answers' : 'It answers';
  const complete = result.complete === 'yes' ? [`${claim} every defence.`] : [];
  const explanation = showExplanation(result.explanation ?? []);
  return [...message, ...explanation, ...showBoards(result.boards ?? []), ...trusted, ...complete];
}

export function report(result: ProofResult | SolveResult): string {
  const outcome = 'verdict' in result ? result.verdict : result.status;
  return [`${outcome}: ${result.name}`, ...indented(detailsOf(result))].join('\n');
}
