/** CR 122.1: effects that go by the kinds of counter that things have. */
import type { EffectOf, Selector } from '../../model/definition/index.ts';
import { isPlayer, type Entity } from '../../model/ids.ts';
import type { Frame } from '../../state/frame.ts';
import { collect, distinct, NONE } from '../../state/lists.ts';
import { chooseOption } from '../choices.ts';
import { randomBelow } from '../knowledge.ts';
import { putCounters } from '../pipeline/commands.ts';
import { wordOption } from '../question.ts';
import { loadSelector } from '../references/selectors.ts';
import { present } from '../references/subjects.ts';
import { Rules } from '../rules.ts';
import type { Loaders } from './behaviour.ts';

function kindsOn(game: Rules, entity: Entity): string[] {
  const bearer = isPlayer(entity) ? game.player(entity) : game.object(entity);
  return bearer.counters.map(({ counter }) => counter);
}

/** `on` are the recipients. */
function pickKinds(
  game: Rules,
  frame: Frame,
  effect: EffectOf<'counterOfKind'>,
  kinds: readonly string[],
  on: readonly Entity[],
): readonly string[] {
  const prompt = { player: frame.controller, reason: 'kind of counter', source: frame.source };
  const choose = (words: readonly string[]): string =>
    chooseOption(
      game,
      prompt,
      distinct(words).map((word) => wordOption(word, word)),
    );
  if (kinds.length === 0) return NONE;
  switch (effect.pick) {
    case 'each':
      return kinds;
    case 'one':
      return [choose(kinds)];
    case 'any':
      return kinds
        .map((kind) => choose([effect.or ?? kind, kind, 'none']))
        .filter((kind) => kind !== 'none');
    case 'random': {
      const open = kinds.filter((kind) => !effect.lacking || !kindsOn(game, on[0]!).includes(kind));
      return open.length === 0 ? NONE : [open[randomBelow(game, open.length)]!];
    }
  }
}

export const counterKindEffects: Loaders<'counterOfKind'> = {
  counterOfKind(effect) {
    const recipients = loadSelector(effect.on).select;
    const kindsFor = loadKinds(effect.kinds);
    return {
      commands(game, frame) {
        const on = present(game, frame, recipients(game, frame));
        if (on.length === 0) return [];
        const picked = pickKinds(game, frame, effect, kindsFor(game, frame), on);
        return collect(on, (bearer) =>
          distinct(picked)
            .filter((kind) => !effect.lacking || !kindsOn(game, bearer).includes(kind))
            .map((kind) =>
              putCounters(
                bearer,
                kind,
                picked.filter((one) => one === kind).length,
                frame.controller,
              ),
            ),
        );
      },
    };
  },
};

function loadKinds(kinds: Selector | string[]): (game: Rules, frame: Frame) => readonly string[] {
  if (Array.isArray(kinds)) return () => kinds;
  const { select } = loadSelector(kinds);
  return (game, frame) =>
    distinct(collect(present(game, frame, select(game, frame)), (one) => kindsOn(game, one)));
}
