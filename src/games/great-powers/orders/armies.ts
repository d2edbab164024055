/** Reads which army an order is for. */

import { phrase, placeName, refuse, seatName } from '../../../kit/index.ts';
import { armyName } from '../world/names.ts';
import { takeKeyword } from './parts.ts';
import { hasKeyword, isArmy, isFamily, isKeyword, isParted, isPlace } from './terms/kinds.ts';
import type { Cursor } from './vocabulary.ts';

/** By its number, by the province in which it stands, by its commander, or as the writer's only one. */
export function takeArmy(line: Cursor): string {
  const owner = takeOwner(line);
  const named = line.take((term) => term.kind === 'army')?.id;
  const stands = named && line.vocabulary.now.position.armies[named]?.at;
  const place = line.take((term) => isPlace(term) && (!named || term.id === stands));
  return armyMeant(line, named ?? (place && armyIn(line, place.id)), owner);
}

/** Takes the word for an army, and gives the family that stands beside it: «армия Валериев», "the Fabii army". */
export function takeOwner(line: Cursor): string | undefined {
  const at = line.left.findIndex(isArmy);
  const [before, army, after] = [line.left[at - 1], line.left[at], line.left[at + 1]];
  const isAfter = isFamily(after) && !isParted(after) && after?.role === army?.role;
  const owner = army && (isAfter ? after : isFamily(before) && !isParted(army) && !/[а-я]/i.test(army.typed) && before);
  if (owner) line.drop(owner);
  takeKeyword(line, 'army');
  // «под моим командованием»
  if (hasKeyword(line.left, 'own')) line.take((term) => isKeyword(term, 'commander') && term.role === 'for');
  return owner ? owner.id : undefined;
}

/** The army that was named, which must be its owner's; or else the only one that he or the writer commands. */
export function armyMeant(line: Cursor, named: string | undefined, owner: string | undefined): string {
  const author = line.vocabulary;
  const commander = named && author.now.position.armies[named]?.commander;
  if (named && commander && owner && commander !== owner) {
    refuse('great-powers.other-commander', { army: armyName(named), family: seatName(commander) });
  }
  if (named) return named;
  if (line.left.some(({ kind }) => kind === 'power')) line.lack(phrase('great-powers.an-army-number'));
  const family = owner ?? author.family;
  const [army, ...others] = author.now.commandsOf(family);
  if (!army) refuse('great-powers.commands-none', { family: seatName(family) });
  if (others.length > 0) refuse('great-powers.which-army', { armies: [army, ...others].map(armyName) });
  author.usesPosition = true;
  return army;
}

export function armyIn(line: Cursor, place: string): string {
  return line.vocabulary.now.armyAt(place) ?? refuse('great-powers.no-army-in', { place: placeName(place) });
}

export function namesArmy({ left }: Cursor): boolean {
  return left.some((term) => isArmy(term) || isPlace(term));
}
