/** A game in play. */
import { useEffect, useState, type ReactNode } from 'react';
import type { Card, Prompt, Reasons, Scene } from '../../src/table/scene.ts';
import { answer, request, useGame } from '../app/game.ts';
import { host } from '../app/host.ts';
import { PACES, useSettings } from '../app/settings.ts';
import { BoardView } from '../board/BoardView.tsx';
import { spotOf, TouchContext } from '../board/touch.ts';
import { Windows } from '../board/windows.tsx';
import { speak, WithSymbols } from '../cards/Symbols.tsx';
import { PromptPanel } from '../controls/PromptPanel.tsx';
import { needsTray, Tray } from '../controls/Tray.tsx';
import { useKeys } from '../controls/useKeys.ts';
import { choicesOn, usePlay } from '../controls/usePlay.ts';
import { PuzzlePanel } from '../puzzles/PuzzlePanel.tsx';
import { Menu } from './Menu.tsx';
import { Ending, Tools, Waiting } from './panels.tsx';

function findReasons({ id }: Card): Promise<Reasons> {
  return host.reasons(id);
}

/** Lets the game go on by itself, after a pause in which the last event can be seen. */
function useProceeding(scene: Scene, isPaused: boolean): void {
  const pace = useSettings((settings) => settings.pace);
  useEffect(() => {
    if (scene.prompt !== null || scene.outcome !== null || isPaused) return undefined;
    const proceed = (): void => {
      void request(async () => (useGame.getState().scene === scene ? host.proceed() : null));
    };
    const timer = setTimeout(proceed, scene.beats * PACES[pace]);
    return () => clearTimeout(timer);
  }, [scene, pace, isPaused]);
}

function CardActions({
  prompt,
  card,
  onDone,
}: {
  prompt: Prompt | null;
  card: Card;
  onDone: () => void;
}): ReactNode {
  const isPriority = prompt?.kind === 'priority';
  return choicesOn(prompt, spotOf({ object: card.id })).map(
    ({ action, label, pays = [] }, index) => {
      const take = (byHand: boolean) => () => {
        onDone();
        answer({ type: 'act', action, byHand });
      };
      return (
        <div key={index} className="card-action">
          <button className="primary" data-first={index === 0 || undefined} onClick={take(false)}>
            <WithSymbols text={label} />
          </button>
          {isPriority && pays.some((payer) => payer !== card.id) && (
            <button onClick={take(true)}>Pay by hand</button>
          )}
        </div>
      );
    },
  );
}

/** Cards that can be played from a graveyard, from exile or from the command zone. */
function guestsOf(prompt: Prompt | null): Card[] {
  const plays = prompt?.control.type === 'priority' ? prompt.control.plays : [];
  return [...new Map(plays.flatMap(({ card }) => (card ? [[card.id, card]] : []))).values()];
}

function announce({ title, detail }: Prompt): string {
  const stop = /[.?!:]$/.test(title) ? '' : '.';
  return speak(`${title}${stop} ${detail}`);
}

export function TableScreen({ scene }: { scene: Scene }): ReactNode {
  const { board, prompt, outcome } = scene;
  const isBusy = useGame((state) => state.isBusy);
  const play = usePlay(scene);
  const [isPaused, setPaused] = useState(false);
  const [hasMenu, setMenu] = useState(false);
  const [seated, setSeated] = useState<number>();
  useProceeding(scene, isPaused || hasMenu || play.opened !== null);
  useKeys();

  if (scene.mode === 'friends' && seated !== board.viewer && outcome === null) {
    return (
      <main className="handover">
        <h2>Pass the screen to {board.seats[board.viewer]!.name}</h2>
        <p className="hint">{prompt?.kind === 'priority' ? '' : 'There is a choice to make.'}</p>
        <button className="primary" data-key=" " onClick={() => setSeated(board.viewer)}>
          Show my cards
        </button>
      </main>
    );
  }
  const ending = outcome ?? scene.knockout;
  const close = (): void => play.open(null);
  const concede = (): void => {
    setMenu(false);
    void request(() => host.concede());
  };
  const mayConcede = scene.mode !== 'watch' && outcome === null && !board.seats[board.viewer]!.lost;
  return (
    <TouchContext value={play.touch}>
      <BoardView
        {...scene}
        hasStops={scene.mode !== 'watch'}
        guests={guestsOf(prompt)}
        isBusy={isBusy}
        tools={<Tools scene={scene} onMenu={() => setMenu(true)} />}
        panel={
          <>
            {scene.puzzle && <PuzzlePanel scene={scene} {...scene.puzzle} />}
            {ending && <Ending outcome={ending} isPuzzle={scene.puzzle !== null} />}
            {prompt && <PromptPanel prompt={prompt} play={play} />}
            {!ending && !prompt && (
              <Waiting scene={scene} isPaused={isPaused} onPause={setPaused} />
            )}
          </>
        }
      >
        {prompt && needsTray(prompt) && <Tray key={prompt.id} prompt={prompt} />}
        {outcome && (
          <p className={`banner ${outcome.isWin ? 'won' : ''}`} aria-hidden>
            {outcome.title}
          </p>
        )}
      </BoardView>
      <p className="unseen" role="status">
        {ending?.title ?? (prompt && announce(prompt))}
      </p>
      <Windows
        opened={play.opened}
        onClose={close}
        findReasons={findReasons}
        actionsFor={(card) => <CardActions prompt={prompt} card={card} onDone={close} />}
      />
      {hasMenu && (
        <Menu onClose={() => setMenu(false)}>
          {mayConcede && <button onClick={concede}>Concede</button>}
        </Menu>
      )}
    </TouchContext>
  );
}
