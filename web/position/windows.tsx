/** The position's other windows: a player, the game's settings, and sharing. */
import { useCallback, useState, type ReactNode } from 'react';
import type { Layout } from '../../src/table/position/layout.ts';
import type { Seat } from '../../src/table/scene.ts';
import { Dialog } from '../app/Dialog.tsx';
import { saveFile } from '../app/files.ts';
import { host } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { useAnswer } from '../app/useAnswer.ts';
import { WithSymbols } from '../cards/Symbols.tsx';
import { change, editPlayer, letterOf, setPlayers } from './editing.ts';
import { Check, Count, Counters, Select } from './fields.tsx';

const MANA = ['{W}', '{U}', '{B}', '{R}', '{G}', '{C}'];

interface WindowProps {
  layout: Layout;
  onClose: () => void;
}

export function PlayerEditor({
  layout,
  seat,
  drawn,
  onClose,
}: WindowProps & { seat: number; drawn: Seat }): ReactNode {
  const {
    life = drawn.life,
    poison = 0,
    counters = {},
    mana = '',
    landsPlayed,
    blanks,
  } = layout.players[seat]!;
  const edit = (part: Parameters<typeof editPlayer>[1]): void => editPlayer(seat, part);
  return (
    <Dialog title={drawn.name} onClose={onClose}>
      <div className="placing">
        <Count label="Life" value={life} min={-9999} onChange={(value) => edit({ life: value })} />
        <Count
          label="Poison"
          value={poison}
          onChange={(value) => edit({ poison: value || undefined })}
        />
        <Counters
          counters={counters}
          usual={['energy']}
          onChange={(next) => edit({ counters: next })}
        />
        <Count
          label="Blank cards in library"
          value={blanks}
          max={250}
          onChange={(value) => edit({ blanks: value })}
        />
        <Check
          label="Has played a land this turn"
          value={Boolean(landsPlayed)}
          onChange={(has) => edit({ landsPlayed: has ? 1 : undefined })}
        />
        <p>
          Mana pool: <WithSymbols text={mana || 'empty'} />
        </p>
        <div className="buttons symbols">
          {MANA.map((symbol) => (
            <button key={symbol} data-repeats onClick={() => edit({ mana: mana + symbol })}>
              <WithSymbols text={symbol} />
            </button>
          ))}
          <button disabled={mana === ''} onClick={() => edit({ mana: undefined })}>
            Empty it
          </button>
        </div>
      </div>
    </Dialog>
  );
}

export function GameEditor({
  layout,
  names,
  onClose,
}: WindowProps & { names: string[] }): ReactNode {
  const { name, turn, turns, players, otherSetup } = layout;
  return (
    <Dialog title="The game" onClose={onClose}>
      <div className="placing">
        <label>
          <span>Name</span>
          <input
            maxLength={80}
            defaultValue={name}
            onChange={({ target }) => change({ name: target.value.trim() || 'My position' })}
          />
        </label>
        <Select
          label="Players"
          value={players.length}
          options={[2, 3, 4].map((count) => [count, String(count)])}
          onChange={setPlayers}
        />
        <Count
          label="Turn"
          value={turn}
          min={1}
          max={1000}
          onChange={(value) => change({ turn: value })}
        />
        <Select
          label="First to act"
          value={otherSetup.priority as string | undefined}
          options={[
            [undefined, 'As the rules say'],
            ...names.map((one, seat) => [letterOf(seat), one] as const),
          ]}
          onChange={(priority) => change({ otherSetup: { ...otherSetup, priority } })}
        />
        <Count
          label="Turns to win in"
          value={turns}
          min={1}
          max={10}
          onChange={(value) => change({ turns: value })}
        />
        <p className="hint">Turns count everyone's. The solver and a puzzle go by them.</p>
      </div>
    </Dialog>
  );
}

export function Sharing({ layout, onClose }: WindowProps): ReactNode {
  const shared = useAnswer(useCallback(() => host.position.share(layout), [layout]));
  const [isCopied, setCopied] = useState(false);
  if (shared === undefined) return null;
  const link = `${location.origin}${location.pathname}#position/${shared.code}`;
  return (
    <Dialog title="Share this position" onClose={onClose} className="sharing">
      <p className="hint">
        The link holds the whole position. Someone whose table has another address can paste it into
        their own search box.
      </p>
      <div className="another">
        <input aria-label="Link" readOnly value={link} onFocus={({ target }) => target.select()} />
        {isSecureContext && (
          <button
            className="primary"
            data-first
            onClick={() =>
              void navigator.clipboard.writeText(link).then(() => setCopied(true), notify)
            }
          >
            {isCopied ? 'Copied' : 'Copy link'}
          </button>
        )}
      </div>
      <textarea aria-label="Scenario" readOnly value={shared.scenario} />
      <div className="buttons">
        <p className="hint">
          <code>apnap solve</code> and <code>apnap prove</code> read the scenario.
        </p>
        <button onClick={() => saveFile('position.yaml', shared.scenario)}>Save scenario</button>
      </div>
    </Dialog>
  );
}
