/** What is wrong with a position that has an open question (Q2). */

import { distinct, type Faults } from '../../../kit/index.ts';
import { forcesOf, unitsAboard } from '../../axis-allies/index.ts';
import { type Forces, UNITS } from '../world/pieces.ts';
import type { WrittenPieces } from '../world/written-combat.ts';
import type { Situation } from './situation.ts';

const PLACE_KEYS = ['place', 'zone', 'base', 'to', 'landsIn', 'retreatedTo'];
const PLACE_LISTS = ['ways', 'fronts', 'battles', 'scrambleZones', 'raids', 'kamikazeZones', 'silenced', 'zones'];

export function checkQuestion(now: Situation, faults: Faults): void {
  const { question, combat } = now.position;
  if (!question && !combat) return;
  faults.at('question').require(isWhole(now), 'aa1940-faults.broken-question');
  if (!question || !combat) return;
  const { world } = now;
  const strangers = [
    ...question.seats.filter((seat) => !world.powers.includes(seat)),
    ...textsUnder(combat, ['power', 'by']).filter((holder) => !world.holders.includes(holder)),
  ];
  for (const id of distinct(strangers)) {
    faults.at('question').require(false, 'aa1940-faults.not-one-of', { id, known: world.powers });
  }
  // A piece's `raids` is its target, and no place.
  const places = [...textsUnder([question, combat], PLACE_KEYS), ...textsUnder({ ...combat, pieces: {} }, PLACE_LISTS)];
  for (const id of distinct([...places, ...Object.keys(combat.pieces)])) {
    faults.at('combat').require(world.has(id), 'faults.no-such-space', { id });
  }
  for (const [id, pieces] of Object.entries(combat.pieces).filter(([each]) => world.has(each))) {
    faults.at('spaces', id).require(agrees(now, id, pieces), 'aa1940-faults.in-combat');
  }
}

/** The question is the combat's first task, and all but the defence question are about its battle. */
function isWhole({ position: { question, combat, phase } }: Situation): boolean {
  if (!question || !combat || phase !== 'combat' || combat.agenda[0]?.task !== question.kind) return false;
  return question.place === combat.battle?.place && (question.kind === 'defence') === !combat.battle;
}

/** Every string, at any depth, that stands under one of these keys. */
function textsUnder(value: unknown, keys: readonly string[]): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    keys.includes(key) ? [inner].flat().filter((each) => typeof each === 'string') : textsUnder(inner, keys),
  );
}

function agrees(now: Situation, id: string, written: readonly WrittenPieces[]): boolean {
  const { world } = now;
  const { units, cargo } = now.at(id);
  const listed = (forces: Forces): string => JSON.stringify(unitsAboard(forces, world.holders, UNITS));
  const pieces = written.flatMap((likes) => Array.from({ length: likes.count }, () => likes));
  const loads = pieces.flatMap((piece) => (piece.cargo ? [piece.power + listed(forcesOf(piece.cargo))] : []));
  const holds = cargo.map((load) => load.transport + listed(load.units));
  return listed(forcesOf(pieces)) === listed(units) && loads.sort().join() === holds.sort().join();
}
