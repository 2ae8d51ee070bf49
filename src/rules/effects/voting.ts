/** CR 701.38: voting. */
import { isPlayer, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Kind, makeCommand, type Command } from '../../state/command.ts';
import { bind, type Frame } from '../../state/frame.ts';
import { collect, distinct } from '../../state/lists.ts';
import { rulesOnPlayer } from '../abilities/statics.ts';
import { chooseOption, chooseSome, confirm } from '../choices.ts';
import { isHeardByCards, note } from '../pipeline/perform.ts';
import { wordOption } from '../question.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import type { Rules } from '../rules.ts';
import { notice } from '../triggers/notice.ts';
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

interface Vote {
  readonly player: PlayerId;
  readonly choice: string | Entity;
}

export const votingEffects: Loaders<'vote'> = {
  vote(effect) {
    const { words = [] } = effect;
    const candidates = effect.among && loadSelector(effect.among).select;
    const choosers = effect.choosers && loadPlayers(effect.choosers);
    const options = words.map(({ word }) => wordOption(word, word));
    const ask = (game: Rules, frame: Frame, player: PlayerId): Vote['choice'] | undefined => {
      const prompt = {
        player,
        reason: choosers ? 'word' : 'vote',
        source: frame.source,
        effects: [effect],
      };
      if (!candidates) return chooseOption(game, prompt, options);
      const open = candidates(game, frame).filter((one) => !effect.forOthers || one !== player);
      return chooseSome(game, prompt, open, effect.upTo ? 0 : 1, 1)[0];
    };
    return {
      run(game, frame) {
        const votes: Vote[] = [];
        for (const player of choosers?.(game, frame) ?? votersFrom(game, frame)) {
          const choice = ask(game, frame, player);
          if (choice === undefined) continue;
          votes.push({ player, choice });
          if (!effect.secret) announce(game, { player, choice });
        }
        if (effect.secret) for (const vote of votes) announce(game, vote);
        if (!choosers) reportVotes(game, votes);

        const votersFor = (wanted: Vote['choice']): PlayerId[] =>
          votes.filter(({ choice }) => choice === wanted).map(({ player }) => player);
        for (const { word, as } of words) if (as !== undefined) bind(frame, as, votersFor(word));
        if (!candidates) return true;
        const ballots = votes.map(({ choice }) => choice as Entity);
        if (effect.ballots !== undefined) bind(frame, effect.ballots, ballots);
        const most = Math.max(...ballots.map((one) => votersFor(one).length));
        return distinct(ballots).filter((one) => votersFor(one).length === most);
      },
    };
  },
};

function announce(game: Rules, { player, choice }: Vote): void {
  const nameOfObject = (id: ObjectId): string => {
    const object = game.recall(id);
    return object ? game.traits(object).name : '';
  };
  const nameOf = (entity: Entity): string =>
    isPlayer(entity) ? `player ${entity}` : nameOfObject(entity);
  note(game, `choose ${typeof choice === 'string' ? choice : nameOf(choice)}`, player, player);
}

/**
 * Each player has an event for each vote. The voter is its subject if the player voted for the same,
 * and its source if not. The player fills the other role, and both in one event of their own.
 */
function reportVotes(game: Rules, votes: readonly Vote[]): void {
  if (!isHeardByCards(game, Kind.KeywordAction)) return;
  const events = collect(game.apnap(), (player) => {
    const event = (subject: PlayerId, source: PlayerId): Command =>
      Object.assign(makeCommand(Kind.KeywordAction, subject, player, 0, 'finish voting'), {
        source,
      });
    const own = votes.filter((vote) => vote.player === player).map(({ choice }) => choice);
    return [
      event(player, player),
      ...votes.map((vote) =>
        own.includes(vote.choice) ? event(vote.player, player) : event(player, vote.player),
      ),
    ];
  });
  notice(game, events, game.board);
}
