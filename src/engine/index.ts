export type { Bot, Situation } from './bot.ts';
export { Game } from './game.ts';
export { ModuleError } from './modules.ts';
export type { ModuleCommand, ModuleContext, RulesModule } from './modules.ts';
export { botRandom, playOut, type PlayedGame } from './play-out.ts';
export type { GameSetup } from './setup.ts';
export { MAGIC } from '../rules/turn/ruleset.ts';
