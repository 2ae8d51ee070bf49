/** An online game without threads or sockets. Each viewer's scenes are put together as a page does. */
import jsonPatch from 'fast-json-patch';
import { OnlineGame } from '../../src/online/games/game.ts';
import { reopen } from '../../src/online/games/reopen.ts';
import { deal } from '../../src/table/play/dealing.ts';
import { GAME_VERSION } from '../../src/table/play/stored.ts';
import { Shelf } from '../../src/table/shelf.ts';
import { Dice } from '../support/dice.ts';
import { HABITS } from './client.ts';

export function shelfWith(cards = []) {
  const listings = cards.map((card) => ({ card, sets: [], formats: [] }));
  return new Shelf({ cards: listings, replacements: [], ruleset: null }, async () => '[]');
}

/** `bots` are by seat. Seeded dice stand in for the secure source. */
export async function dealRows(shelf, lists, seed, { format = 'magic', bots = [] } = {}) {
  const seats = lists.map((text, seat) => {
    return { name: `P${seat}`, bot: bots[seat] ?? null, deck: { name: 'Deck', text } };
  });
  return rowsOf(await deal(shelf, { seats, format, seed }, undefined, new Dice(seed)));
}

export function rowsOf({ arrangement, save }) {
  const unplayed = { entries: [], state: null, savedEntries: null, save: null };
  return {
    version: GAME_VERSION,
    arrangement: JSON.stringify(arrangement),
    start: save,
    ...unplayed,
  };
}

export class Sitting {
  /** By viewer: the scene, and what was sent since the last `takeTraffic`. */
  scenes = [];
  #traffic;
  #moves = 0;

  /** `rows` are kept as the store would keep them. */
  constructor(rows, { minutes = null, habits = HABITS } = {}) {
    this.rows = structuredClone(rows);
    const steps = reopen(this.rows);
    let step = steps.next();
    while (!step.done) step = steps.next();
    this.isExact = step.value.isExact;
    this.game = new OnlineGame(step.value, { rows: this.rows, minutes });
    const { seats } = step.value.arrangement;
    const viewers = [...seats.keys(), seats.length];
    this.#traffic = viewers.map(() => []);
    for (const seat of seats.keys()) this.game.obey({ type: 'habits', seat, habits });
    this.obey({ type: 'watch', viewers, newcomers: viewers });
  }

  /** The seat that has a prompt. */
  get asked() {
    return this.scenes.findIndex(({ prompt }) => prompt !== null);
  }

  get prompt() {
    return this.scenes[this.asked]?.prompt;
  }

  obey(command) {
    const value = this.game.obey(command);
    this.#hear();
    this.playOn();
    return value;
  }

  playOn() {
    while (this.game.isMoving) {
      this.game.playOn(Infinity);
      this.#hear();
    }
  }

  move(seat, move, id = `${this.rows.entries.length} ${++this.#moves}`) {
    return this.obey({ type: 'move', seat, id, move });
  }

  answer(answer) {
    return this.move(this.asked, { type: 'answer', prompt: this.prompt.id, answer });
  }

  act(action) {
    return this.answer({ type: 'act', action });
  }

  takeTraffic() {
    return this.#traffic.map((messages) => messages.splice(0));
  }

  #hear() {
    const { changes, scenes, clock } = this.game.takeNews();
    if (changes) {
      const { rows } = this;
      rows.entries = [...rows.entries.slice(0, changes.keep), ...changes.added];
      rows.state = changes.state;
      if (changes.save)
        Object.assign(rows, { save: changes.save, savedEntries: rows.entries.length });
    }
    for (const { viewer, isWhole, change } of scenes) {
      if (isWhole === (this.scenes[viewer] !== undefined)) continue;
      const { patch } = JSON.parse(change);
      this.scenes[viewer] = jsonPatch.applyPatch(this.scenes[viewer] ?? {}, patch).newDocument;
      this.#traffic[viewer].push(change);
    }
    if (clock?.isSwitched)
      for (const messages of this.#traffic) messages.push(`clock ${clock.running}`);
  }
}
