/** The corner of the table that says what is asked, with the button that moves the game on. */
import type { ReactNode } from 'react';
import type { Prompt } from '../../src/table/scene.ts';
import { answer } from '../app/game.ts';
import { WithSymbols } from '../cards/Symbols.tsx';
import { Buttons as Options } from './choosing.tsx';
import { enlistAll, type Combat } from './declaration.ts';
import { Repeat } from './Repeat.tsx';
import { needsTray } from './Tray.tsx';
import type { Play } from './usePlay.ts';

const LONG_TITLE = 48;

function CombatButtons({ combat, play }: { combat: Combat; play: Play }): ReactNode {
  const { declaration, declare } = play;
  const { pairings, held } = declaration;
  const isAttack = combat.verb === 'attack';
  const verb = isAttack ? 'Attack' : 'Block';
  return (
    <>
      <p>
        {held.length > 0
          ? `Now click what to ${combat.verb}.`
          : `Click or drag the creatures that ${combat.verb}.`}
      </p>
      <div className="buttons">
        {isAttack && (
          <button
            data-key="a"
            aria-keyshortcuts="A"
            onClick={() => declare(enlistAll(combat, declaration))}
          >
            All attack
          </button>
        )}
        {pairings.length + held.length > 0 && (
          <button data-key="Escape" onClick={() => declare({ pairings: [], held: [] })}>
            Clear
          </button>
        )}
        <button
          className="primary"
          data-key=" "
          aria-keyshortcuts="Space"
          disabled={held.length > 0}
          onClick={() => answer({ type: 'declare', pairings })}
        >
          {pairings.length > 0 ? `${verb} with ${pairings.length}` : `No ${combat.verb}s`}
        </button>
      </div>
    </>
  );
}

export function Cancel({ prompt }: { prompt: Prompt }): ReactNode {
  if (!prompt.cancellable) return null;
  return (
    <>
      <button
        data-key="Escape"
        aria-keyshortcuts="Escape"
        onClick={() => answer({ type: 'act', action: { type: 'cancel' } })}
      >
        Cancel
      </button>
      {prompt.canPayByHand && (
        <button onClick={() => answer({ type: 'payByHand' })}>Pay by hand</button>
      )}
    </>
  );
}

export function Finish({ prompt: { finish } }: { prompt: Prompt }): ReactNode {
  if (finish === null) return null;
  return (
    <button
      className="primary"
      data-key=" "
      aria-keyshortcuts="Space"
      onClick={() => answer({ type: 'act', action: finish.action })}
    >
      {finish.label}
    </button>
  );
}

function Buttons({ prompt, play }: { prompt: Prompt; play: Play }): ReactNode {
  if (prompt.control.type === 'combat')
    return <CombatButtons combat={prompt.control} play={play} />;
  if (needsTray(prompt)) return null;
  const plays = prompt.control.type === 'priority' ? prompt.control.plays : [];
  const ofNoCard = plays.filter(({ on }) => on === undefined);
  return (
    <>
      <p>
        <WithSymbols text={prompt.detail} />
      </p>
      {prompt.control.type === 'buttons' && <Options choices={prompt.control.choices} />}
      {ofNoCard.length > 0 && <Options choices={ofNoCard} />}
      <div className="buttons">
        <Cancel prompt={prompt} />
        {prompt.control.type === 'priority' && (
          <Repeat key={prompt.id} loops={prompt.control.loops} />
        )}
        {prompt.control.type === 'buttons' &&
          prompt.control.canStand &&
          prompt.control.choices.map(({ action, label }) => (
            <button key={label} onClick={() => answer({ type: 'act', action, always: true })}>
              Always {label.toLowerCase()}
            </button>
          ))}
        {prompt.kind === 'priority' && (
          <button data-key="e" aria-keyshortcuts="E" onClick={() => answer({ type: 'passUntil' })}>
            Pass until something happens
          </button>
        )}
        <Finish prompt={prompt} />
      </div>
    </>
  );
}

export function PromptPanel({ prompt, play }: { prompt: Prompt; play: Play }): ReactNode {
  return (
    <section
      className="prompt asking"
      aria-label="Your choice"
      data-kind={prompt.kind}
      data-control={prompt.control.type}
    >
      {prompt.source && <small>{prompt.source.name}</small>}
      <h2 className={prompt.title.length > LONG_TITLE ? 'long' : ''}>
        <WithSymbols text={prompt.title} />
      </h2>
      <Buttons prompt={prompt} play={play} />
    </section>
  );
}
