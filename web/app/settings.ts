/** What the browser remembers of a player's tastes, and the workshop's cards. */
import type { Draft } from '../../src/table/lab/workshop.ts';
import type { Habits } from '../../src/table/scene.ts';
import { storedFields, storedList } from './store.ts';

/** Milliseconds for a beat. */
export const PACES = { slow: 800, normal: 420, fast: 140, instant: 0 };

export interface Settings {
  habits: Habits;
  pace: keyof typeof PACES;
  showsImages: boolean;
  /** When "Get all cards" last ended, which tells every tab to fetch them. */
  importedAt: number;
}

export const settings = storedFields<Settings>('settings', {
  habits: {
    stops: { own: { main1: 'always', main2: 'able' }, other: { end: 'able' } },
    fullControl: false,
  },
  pace: 'normal',
  showsImages: false,
  importedAt: 0,
});

export const ownCards = storedList<Draft>('card');
