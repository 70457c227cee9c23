import type { Game } from '../engine/game.ts';

// Every built-in game, exported under its id. A line here opens its records and puts it in the library, and the
// compiler then names each screen's table that needs a row. A page imports only the types, so it loads one game.

export { arena } from './arena/game.ts';
export { draft } from './draft/game.ts';
export { dragon } from './dragon/game.ts';
export { lifeboat } from './lifeboat/game.ts';
export { saga } from './saga/game.ts';
export { tournament } from './tournament/game.ts';

export type GameId = keyof typeof import('./registry.ts');

export type TypesOf<Id extends GameId> = typeof import('./registry.ts')[Id] extends Game<infer T> ? T : never;
