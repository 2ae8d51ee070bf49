/** CR 701.38: what a voter is asked, with what the votes will do. */
import type { Asking, Question } from './asking.ts';

/** The card's own words are those of its controller, who need not be the voter. */
export function wordVote(asking: Asking, title: string): Pick<Question, 'title' | 'detail'> {
  const { decision, view, names } = asking;
  const resolving = view.stack.at(-1);
  const cards = [decision.source, resolving && { object: resolving.id, name: resolving.name }];
  const words = cards
    .flatMap((one) => (one && asking.card(one.object, one.name)?.text) ?? [])
    .find((paragraph) => /\bvotes? for\b/.test(paragraph));
  if (words === undefined) return { title };
  const isAnother = resolving !== undefined && resolving.controller !== decision.player;
  const speaker = isAnother ? ` Here "you" is ${names[resolving.controller]}.` : '';
  return { title, detail: words + speaker };
}
