/** CR 603.12: "Draw four cards. When you do" does not trigger if fewer are drawn. */
import type { Amount, Effect } from '../../model/definition/index.ts';
import { when, YOU } from '../../model/definition/shorthand.ts';
import { phrase, rule, type Phrase } from '../parser/phrase.ts';
import { instructions, lastOf, markTargets } from './blocks.ts';
import { plain } from './sentences.ts';

/** The turn's draws are counted, so that those of a replacement effect count too. */
export const afterDrawing: Phrase<Effect[]> = rule(() =>
  phrase`when you do, ${markTargets} ${plain}`.map(([first, effects], scope) => {
    const { player, count } = lastOf(scope, 'draw');
    scope.require(player === YOU && typeof count === 'number', 'this is not a draw of yours');
    const drawn: Amount = { measure: 'history', event: { on: 'draw', player }, of: 'events' };
    const ref = scope.newRef();
    const before: Effect = { effect: 'pickNumber', player, min: drawn, max: drawn, as: ref };
    scope.effects = scope.effects.toSpliced(-1, 0, before);
    const right: Amount = { measure: 'sum', of: [{ measure: 'bound', ref }, count] };
    const reflexive: Effect = { effect: 'reflexive', ...instructions(scope, first, effects) };
    return [when({ check: 'compare', left: drawn, is: '>=', right }, [reflexive])];
  }),
);
