/** The baseline: boardgame.io's master, as a server runs it, with its in-memory store and no network. */

import { createRequire } from 'node:module';

// It picks its production build as it loads, and the other one checks every state for being JSON.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Master } = require('boardgame.io/master');
const { createMatch, getFilterPlayerView, ProcessGameConfig } = require('boardgame.io/internal');
const { Server } = require('boardgame.io/server');

const STATE_BYTES = 15_000;
const PLAYERS = 8;

interface State {
  readonly spaces: Record<string, { owner: string; units: Record<string, number> }>;
}

function openingState(): State {
  const state: State = { spaces: {} };
  for (let index = 0; JSON.stringify(state).length < STATE_BYTES; index += 1) {
    const units = { infantry: 6, artillery: 2, tank: 1, fighter: 1 };
    state.spaces[`space-${index}`] = { owner: `power-${index % PLAYERS}`, units };
  }
  return state;
}

/** It has no text to parse and no rule to check: it takes one unit from a space to another. */
function march({ G }: { G: State }, from: string, to: string): void {
  G.spaces[from].units.infantry -= 1;
  G.spaces[to].units.infantry += 1;
}

/** Plays one match of so many moves. After each, the update for one player is cut and serialised, as for a socket. */
export async function playMatch(moves: number): Promise<void> {
  const game = ProcessGameConfig({ name: 'march', setup: openingState, moves: { march }, disableUndo: true });
  const { db } = Server({ games: [game], origins: [] });
  const { initialState, metadata } = createMatch({ game, numPlayers: PLAYERS });
  db.createMatch('match', { initialState, metadata });
  const filter = getFilterPlayerView(game);
  const master = new Master(game, db, {
    send: () => {},
    sendAll: (update: unknown) => JSON.stringify(filter('0', update)),
  });
  for (let move = 0; move < moves; move += 1) {
    const args = [`space-${move % 100}`, `space-${(move + 1) % 100}`];
    await master.onUpdate({ type: 'MAKE_MOVE', payload: { type: 'march', args, playerID: '0' } }, move, 'match', '0');
  }
  if (db.fetch('match', { state: true }).state._stateID !== moves) throw new Error('boardgame.io refused a move');
}
