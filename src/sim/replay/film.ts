import { Game } from '../../engine/game.ts';
import type { RulesModule } from '../../model/modules.ts';
import { unpackDecks } from '../match.ts';
import type { Replay } from './format.ts';
import { ReplayRecorder } from './recorder.ts';
import type { Transcript } from './transcript.ts';

/** Plays a transcript's choices again and records them, as far as the game got. */
export function film(transcript: Transcript, modules: readonly RulesModule[] = []): Replay {
  const { seed, first, ruleset, bots: players, choices, error } = transcript;
  let recorder: ReplayRecorder | undefined;
  try {
    const game = Game.begin({
      quick: true,
      decks: unpackDecks(transcript),
      seed,
      first,
      ruleset,
      modules,
    });
    recorder = ReplayRecorder.start(game, players);
    for (const choice of choices) {
      const { player, options } = game.pending!;
      recorder.apply(player, options[choice]!);
    }
  } catch (thrown) {
    if (error === null) throw thrown;
  }
  const recorded = recorder?.replay();
  const failure = error && { ...error, move: recorded?.error?.move };
  return { players, frames: recorded?.frames ?? [], error: failure, transcript };
}
