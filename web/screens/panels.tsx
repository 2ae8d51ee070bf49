/** What stands in a game's side panel, besides a prompt. */
import type { ReactNode } from 'react';
import type { Outcome, Scene, SeriesScore } from '../../src/table/scene.ts';
import { saveFile } from '../app/files.ts';
import { changeHabits, playAgain, request, session, undo } from '../app/game.ts';
import { notify } from '../app/notices.tsx';
import { settings } from '../app/settings.ts';
import { mayBeWatched, watchLastGame } from '../watch/showing.ts';
import { PaceSelect } from './Menu.tsx';
import { scoreOf } from './score.ts';

function describeSeries({ winner, isOver }: SeriesScore, scene: Scene): string {
  const { board } = scene;
  const score = scoreOf(scene);
  if (!isOver) return `Games won: ${score}.`;
  const name = winner === null ? 'Nobody' : board.seats[winner]!.name;
  return `${name} ${name === 'You' ? 'win' : 'wins'} the match: ${score}.`;
}

function Onward({ scene: { series } }: { scene: Scene }): ReactNode {
  if (series?.isOver === false) {
    return (
      <a className="button primary" href="#sideboard">
        Sideboard for game {series.game + 1}
      </a>
    );
  }
  if (series?.pod) {
    return (
      <a className="button primary" href={`#${series.pod.kind}/${series.pod.id}`}>
        Back to the pod
      </a>
    );
  }
  return (
    <button className="primary" onClick={() => void playAgain()}>
      Play again
    </button>
  );
}

interface EndingProps {
  outcome: Outcome;
  scene: Scene;
  /** They take the place of the usual buttons. */
  children?: ReactNode;
}

export function Ending({ outcome, scene, children }: EndingProps): ReactNode {
  return (
    <section className="prompt asking" aria-label="Result">
      <h2>{outcome.title}</h2>
      <p>
        {outcome.detail} {scene.series && describeSeries(scene.series, scene)}
      </p>
      <div className="buttons">
        {children ?? (
          <>
            <a className="button" href={scene.puzzle ? '#puzzles' : '#play'}>
              {scene.puzzle ? 'More puzzles' : 'New game'}
            </a>
            {mayBeWatched(scene) && <button onClick={() => void watchLastGame()}>Watch it</button>}
            <Onward scene={scene} />
          </>
        )}
      </div>
    </section>
  );
}

interface WaitingProps {
  scene: Scene;
  isPaused: boolean;
  onPause: (isPaused: boolean) => void;
}

export function Waiting({
  scene: { board, mode, loop },
  isPaused,
  onPause,
}: WaitingProps): ReactNode {
  if (loop !== null) {
    return (
      <section className="prompt" aria-label="Waiting">
        <h2 className="thinking">
          Repeating, {loop.done} of {loop.times}
        </h2>
        <div className="buttons">
          {mode !== 'spectator' && (
            <button data-key="Escape" onClick={() => void request(() => session.takeOver('loop'))}>
              Stop
            </button>
          )}
        </div>
      </section>
    );
  }
  const isOther =
    board.waitingFor !== null &&
    (board.waitingFor !== board.viewer || mode === 'watch' || mode === 'spectator');
  return (
    <section className="prompt" aria-label="Waiting">
      <h2 className={isPaused ? '' : 'thinking'}>
        {isOther ? `${board.seats[board.waitingFor!]!.name} to play` : 'Playing on'}
      </h2>
      {mode === 'watch' && (
        <div className="buttons">
          <PaceSelect />
          {isPaused && <button onClick={() => void request(() => session.proceed())}>Step</button>}
          <button className="primary" data-key=" " onClick={() => onPause(!isPaused)}>
            {isPaused ? 'Go on' : 'Pause'}
          </button>
        </div>
      )}
    </section>
  );
}

function saveReplay(): void {
  const time = new Date().toISOString().slice(0, 19).replace(/\D/g, '-');
  session.record().then((text) => saveFile(`apnap-replay-${time}.json`, text), notify);
}

interface ToolsProps {
  scene: Scene;
  onMenu: () => void;
  /** In an online game, which has a replay only once it is over, these stand in its place. */
  children?: ReactNode;
}

export function Tools({ scene, onMenu, children }: ToolsProps): ReactNode {
  const isSeated = scene.mode !== 'watch' && scene.mode !== 'spectator';
  const { fullControl } = settings.use().habits;
  return (
    <>
      {isSeated && scene.mode !== 'friends' && (
        <button
          data-repeats
          data-key="z"
          aria-keyshortcuts="Z"
          disabled={!scene.canUndo || Boolean(scene.undoRequest)}
          onClick={undo}
        >
          Undo
        </button>
      )}
      {isSeated && (
        <button
          data-key="f"
          aria-keyshortcuts="F"
          aria-pressed={fullControl}
          onClick={() => changeHabits({ fullControl: !fullControl })}
        >
          Full control
        </button>
      )}
      {children ?? <button onClick={saveReplay}>Save replay</button>}
      <button onClick={onMenu}>Menu</button>
      {scene.series && (
        <p className="score hint">
          Game {scene.series.game}: {scoreOf(scene)}
        </p>
      )}
    </>
  );
}
