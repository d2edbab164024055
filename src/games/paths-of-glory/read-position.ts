import { z } from 'zod';
import { isRecord } from '../../base/collections.ts';
import { throwFaults } from '../../kit/faults.ts';
import { layOver } from '../../kit/position/overlay.ts';
import type { Game } from './game.ts';
import { tidySpace } from './ground.ts';
import { PILES, type Position, positionSchema, type WrittenPosition } from './position.ts';
import { impossibilities, unknownNames } from './position-faults.ts';
import { SIDES } from './sides.ts';

const inputSchema = z.looseObject({ base: z.enum(['opening', 'empty']).default('empty') });

export function readPosition(game: Game, input: unknown): Position {
  const { base, ...patch } = inputSchema.parse(input);
  const written = positionSchema.parse(layOver(base === 'opening' ? game.opening : emptyBase(game), patch));
  if (base === 'opening') dealFromDecks(written, patch);
  throwFaults(unknownNames(game, written));

  const spaces = game.spaces.map(({ id, side }) => [id, tidySpace(game, id, { control: side, ...written.spaces[id] })]);
  const position: Position = { ...written, spaces: Object.fromEntries(spaces) };
  for (const side of SIDES) {
    position[side].rp = Object.fromEntries(Object.entries(position[side].rp).filter(([, points]) => points > 0));
  }
  throwFaults(impossibilities({ game, position }));
  return position;
}

function emptyBase({ opening }: Game): unknown {
  const nothing = { hand: [], deck: [], reserve: [] };
  return layOver(opening, { spaces: null, cp: nothing, ap: nothing });
}

/** A card that is put in a hand or a pile leaves the opening's deck, unless the deck is given too. */
function dealFromDecks(position: WrittenPosition, patch: Readonly<Record<string, unknown>>): void {
  for (const side of SIDES) {
    const given = patch[side];
    if (isRecord(given) && 'deck' in given) continue;
    const elsewhere = PILES.filter((pile) => pile !== 'deck').flatMap((pile) => position[side][pile]);
    position[side].deck = position[side].deck.filter((card) => !elsewhere.includes(card));
  }
}
