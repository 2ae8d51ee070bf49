/** CR 701.38: voting. */
import { isPlayer, type Entity, type PlayerId } from '../../model/ids.ts';
import { bind, type Frame } from '../../state/frame.ts';
import { rulesOnPlayer } from '../abilities/statics.ts';
import { chooseOne, chooseOption, confirm, type Prompt } from '../choices.ts';
import { note } from '../pipeline/perform.ts';
import { wordOption } from '../question.ts';
import { loadSelector } from '../references/selectors.ts';
import type { Rules } from '../rules.ts';
import type { Loaders } from './behaviour.ts';

/** CR 701.38a, 701.38d: each voter, once for each vote that they have. Further votes are optional. */
function* votersFrom(game: Rules, { controller, source }: Frame): Generator<PlayerId> {
  const players = game.apnap();
  const first = Math.max(0, players.indexOf(controller));
  for (const player of [...players.slice(first), ...players.slice(0, first)]) {
    yield player;
    let left = rulesOnPlayer(game, 'votesAgain', player).length;
    while (left-- > 0 && confirm(game, { player, reason: 'vote', source })) yield player;
  }
}

export const votingEffects: Loaders<'vote'> = {
  vote(effect) {
    const { words = [] } = effect;
    const candidates = effect.among && loadSelector(effect.among).select;
    const options = words.map(({ word }) => wordOption(word, word));
    const promptFor = (player: PlayerId, { source }: Frame): Prompt => ({
      player,
      reason: 'vote',
      source,
      effects: [effect],
    });
    const voteForWords = (game: Rules, frame: Frame): boolean => {
      const votes: { player: PlayerId; word: string }[] = [];
      for (const player of votersFrom(game, frame)) {
        votes.push({ player, word: chooseOption(game, promptFor(player, frame), options) });
        note(game, `choose ${votes.at(-1)!.word}`, player, player);
      }
      for (const { word, as } of words) {
        if (as !== undefined)
          bind(
            frame,
            as,
            votes.filter((vote) => vote.word === word).map(({ player }) => player),
          );
      }
      return true;
    };
    const voteForThings = (game: Rules, frame: Frame): Entity[] => {
      const tally = new Map<Entity, number>();
      for (const player of votersFrom(game, frame)) {
        const choice = chooseOne(game, promptFor(player, frame), candidates!(game, frame));
        if (choice === undefined) break;
        tally.set(choice, 1 + (tally.get(choice) ?? 0));
        const name = isPlayer(choice) ? `player ${choice}` : game.traits(game.object(choice)).name;
        note(game, `choose ${name}`, player, player);
      }
      const most = Math.max(...tally.values());
      return [...tally.keys()].filter((entity) => tally.get(entity) === most);
    };
    return { run: candidates ? voteForThings : voteForWords };
  },
};
