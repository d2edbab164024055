/** The units that an event brings: reinforcements, and a neutral's army (A5 to A7). */

import type { Line } from '../../../base/lines.ts';
import { byId, type Counter, unitId, without } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { isNeutral, unitsIn, unusedCounters } from '../ground.ts';
import { type Lines, linesOf } from '../orders/order.ts';
import type { Card } from '../scenario.ts';
import { cardName, object, placeName, unitName } from '../speech.ts';
import { isVacant, placesForReinforcement, setDown } from './placement.ts';

function arrive(draft: Draft, counter: Counter, place: string): void {
  draft.tell({ kind: 'arrived', side: draft.game.sideOf(counter), units: [counter], place });
  if (place !== 'reserve' && draft.game.space(place).beach) {
    draft.position.beachhead = place;
    draft.retrace();
    draft.tell({ kind: 'landed', space: place });
  }
  setDown(draft, counter, place);
}

/** Puts a nation at war, with the part of its `entry` that leaves no choice. */
export function enterWar(draft: Draft, nation: string): void {
  const { entry } = draft.game.nation(nation);
  if (!entry || !isNeutral(draft, nation)) return;
  draft.position.at_war = [...draft.position.at_war, nation];
  draft.retrace();
  draft.tell({ kind: 'entered', nation });
  // Adjustments may have taken a counter or a space ahead of time.
  const setUp = (counter: Counter, place: string): void => {
    if (unusedCounters(draft, unitId(counter)) === 0) return;
    if (place === 'reserve' || isVacant(draft, counter, place)) arrive(draft, counter, place);
    else if (!draft.game.isArmy(counter)) arrive(draft, counter, 'reserve');
  };
  for (const [space, { units = [], trench }] of Object.entries(entry.spaces)) {
    for (const counter of units) setUp(counter, space);
    if (trench) draft.change(space, { trench });
  }
  for (const counter of entry.reserve ?? []) setUp(counter, 'reserve');
}

function emptySpacesOf(draft: Draft, nation: string): string[] {
  const spaces = draft.game.spaces.filter((space) => space.nation === nation && unitsIn(draft, space.id).length === 0);
  return spaces.map((space) => space.id).sort(byId);
}

/** Places a card's units: first as its `place` lines say, then by default. */
export function placeArrivals(draft: Draft, play: Line | undefined, card: Card, lines: Lines): void {
  const { enters } = card;
  const rule = enters ? 'A7' : 'A5';
  let waiting = (enters ? draft.game.nation(enters).entry?.choose : card.units) ?? [];
  const placesFor = (unit: string): string[] =>
    enters ? emptySpacesOf(draft, enters) : placesForReinforcement(draft, card, unit);

  const place = (line: Line | undefined, unit: string, wanted?: string): void => {
    const places = placesFor(unit);
    const values = { unit: unitName(unit), card: cardName(card.id), where: places.map(placeName) };
    const chosen = wanted ?? places[0];
    if (!waiting.includes(unit)) draft.refuses(line, object(rule, 'not-on-card', values));
    else if (unusedCounters(draft, unit) === 0) {
      if (draft.game.isArmy(unit)) draft.refuses(line, object(rule, 'no-counter', values));
    } else if (chosen === undefined || places.length === 0) draft.refuses(line, object(rule, 'no-place', values));
    else if (places.includes(chosen)) arrive(draft, unit, chosen);
    else draft.refuses(line, object(rule, 'bad-place', { ...values, place: placeName(chosen) }));
    waiting = without(waiting, [unit]);
  };
  for (const line of linesOf(lines, 'place')) {
    for (const { unit } of line.order.units) place(line, unit, line.order.to);
  }
  for (const unit of waiting) place(play, unit);
}
