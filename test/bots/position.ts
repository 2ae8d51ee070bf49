import { parse } from 'yaml';
import { botNamed } from '../../src/bots/index.ts';
import { bundledCards } from '../../src/cards/index.ts';
import { BotDriver } from '../../src/engine/bot-driver.ts';
import { parseScenario } from '../../src/proof/format/schema.ts';
import { layOut } from '../../src/proof/source.ts';

export const TESTED_BOTS = ['heuristic', 'practised', 'search'];

/** Seats bots at the position of a scenario's `setup`. */
export function tableAt(setup, bots, cards = [], pool = bundledCards()) {
  const scenario = parseScenario({
    name: 'position',
    cards,
    setup: parse(setup),
    steps: [{ resolve: 'all' }],
  });
  const { state, ruleset } = layOut(scenario, { cards: pool }, { assume() {} }).table.game;
  return new BotDriver({ ruleset }, state, bots, 0);
}

/**
 * Gives a function in which two such bots play out the turn from a `setup`. Those named in
 * `attackers` are made to attack, whatever their bot thinks.
 */
export function turnPlayer(name, cards = [], pool = undefined) {
  return (setup, attackers = []) => {
    const moves = [];
    const watched = (bot) => ({
      decide: (situation) => {
        const { kind, source, options } = situation.decision();
        const isForced = kind === 'attack' && attackers.includes(source.name);
        const choice = isForced ? 1 : bot.decide(situation);
        const option = options[choice];
        const isDeclared = (kind === 'attack' || kind === 'block') && option.type !== 'done';
        if (isDeclared) moves.push(`${kind} ${source.name}`);
        if (kind === 'priority' && option.type !== 'pass')
          moves.push(`${option.type} ${option.name}`);
        return choice;
      },
    });
    const make = botNamed(name);
    const view = tableAt(setup, [watched(make()), watched(make())], cards, pool?.()).playTurns(
      1,
      0,
    );
    const [A, B] = view.players.map(({ life, graveyard, handSize, hand }, seat) => ({
      life,
      handSize,
      hand: hand.map((card) => card.name),
      graveyard: graveyard.map((card) => card.name).sort(),
      permanent: (wanted) =>
        view.battlefield.find((one) => one.controller === seat && one.name === wanted),
    }));
    return { moves, A, B, winner: view.result?.winner };
  };
}
