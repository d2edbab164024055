/** M8: whether the aircraft of a combat move could all land, if every attack succeeded without loss. */

import { kept } from '../../../../kit/index.ts';
import { Draft } from '../../position/draft.ts';
import type { Economy } from '../../world/economies.ts';
import { DECK_SPACE, isAircraft, isLightAircraft } from '../../world/pieces.ts';
import { Allotment } from '../allotment.ts';
import { decksOf, decksWithoutGuests, ofType, type Piece } from '../piece.ts';
import { mongolianRising } from '../politics/mongolia.ts';
import { mooringRefusal } from '../politics/waters.ts';
import { guestsIn } from './carriers.ts';
import type { Plan } from './plan.ts';
import { Terrain } from './terrain.ts';

/** An aircraft that reaches no territory, and the zones that it does reach. */
interface Seeker {
  readonly piece: Piece;
  readonly zones: readonly string[];
}

/** A carrier that can still sail or be placed. */
interface RovingDeck {
  readonly zones: readonly string[];
  readonly room: number;
}

interface Decks {
  readonly fixed: ReadonlyMap<string, number>;
  readonly roving: readonly RovingDeck[];
}

/** The search over carriers' destinations gives the player the benefit of the doubt after so many tries. */
const MOST_TRIES = 2000;

/** The aircraft that are at fault, if any are. */
export function strandedAircraft(plan: Plan): Piece[] {
  const flyers = plan.travellers.filter((piece) => isAircraft(piece.unit));
  if (flyers.length === 0) return [];
  const battles = plan.seaBattles();
  const terrain = terrainAfterVictory(plan, battles);
  const seekers = seekersAmong(plan, terrain, flyers);
  if (seekers.length === 0) return [];

  const decks = decksAfterVictory(plan, terrain, battles);
  const fits = (some: readonly Seeker[]): boolean => canAllLand(some, decks, { left: MOST_TRIES });
  // An aircraft that stays behind keeps its deck if it has no land in range.
  const stayers = plan.world.zones.flatMap(({ id }) =>
    plan.pieces.own(id).filter((piece) => isLightAircraft(piece.unit) && !piece.hasMoved && !piece.trapped),
  );
  const residents = seekersAmong(plan, terrain, stayers);
  const rivals = fits(residents) ? residents : [];
  if (fits([...rivals, ...seekers])) return [];
  const hopeless = new Set(seekers.filter((seeker) => !fits([seeker])));
  const others = seekers.filter((seeker) => !hopeless.has(seeker));
  return (fits([...rivals, ...others]) ? [...hopeless] : seekers).map((seeker) => seeker.piece);
}

function terrainAfterVictory(plan: Plan, battles: readonly string[]): Terrain {
  const supposed = new Draft(plan.world, { ...plan.board.position, phase: 'noncombat' });
  for (const zone of battles) supposed.change(zone, { units: {} });
  for (const id of [...plan.landBattles(), ...plan.blitzed()]) {
    if (supposed.at(id).neutral) supposed.change(id, { attacked: true });
  }
  const rising = mongolianRising(plan.board, plan.targets());
  for (const id of rising?.places ?? []) supposed.change(id, { owner: rising?.power, neutral: undefined });
  return new Terrain(supposed);
}

function seekersAmong({ board, world }: Plan, terrain: Terrain, aircraft: readonly Piece[]): Seeker[] {
  const reaches = new Map<string, string[]>();
  return aircraft.flatMap((piece) => {
    const key = `${piece.place} ${piece.range}`;
    const reach = kept(reaches, key, () => [...terrain.reach(piece.unit, piece.place, piece.range).keys()]);
    if (reach.some((id) => board.hasBeenFriendly(id))) return [];
    return [{ piece, zones: isLightAircraft(piece.unit) ? reach.filter((id) => world.isSea(id)) : [] }];
  });
}

function decksAfterVictory(plan: Plan, terrain: Terrain, battles: readonly string[]): Decks {
  const { board, world, pieces } = plan;
  const fixed = new Map<string, number>();
  const roving: RovingDeck[] = [];
  for (const { id: zone } of world.zones) {
    const free = ofType(pieces.own(zone), 'carrier').filter((carrier) => !carrier.hasMoved && !battles.includes(zone));
    const spare = decksOf(pieces.friendly(zone)) - decksWithoutGuests(free) - guestsIn(plan, zone).length;
    fixed.set(zone, Math.max(0, spare));
    for (const carrier of free) {
      const room = decksWithoutGuests([carrier]);
      const reach = [...terrain.reach('carrier', zone, carrier.range).keys()];
      const zones = reach.filter((id) => id === zone || !mooringRefusal(board, 'carrier', id));
      if (room > 0) roving.push({ zones, room });
    }
  }
  return { fixed, roving: [...roving, ...plan.economies.flatMap((economy) => newDecks(plan, economy))] };
}

/** The carriers that an economy has bought, and could launch. */
function newDecks({ board, world }: Plan, economy: Economy): RovingDeck[] {
  const yards = board.factories([economy]).filter((id) => board.outputOf(id) > 0 && world.zonesBy(id).length > 0);
  const launches = Math.min(board.boughtBy(economy)?.carrier ?? 0, board.totalOutput(yards));
  const zones = yards.flatMap((id) => world.zonesBy(id));
  return Array.from({ length: launches }, () => ({ zones, room: DECK_SPACE }));
}

/** When the decks in place fall short, one of the crowded zones needs one more carrier: this tries each. */
function canAllLand(seekers: readonly Seeker[], { fixed, roving }: Decks, tries: { left: number }): boolean {
  const allotment = new Allotment((zone) => fixed.get(zone) ?? 0);
  const unseated = seekers.filter((seeker) => !allotment.claim(seeker.zones));
  if (unseated.length === 0) return true;
  if (unseated.length > roving.length * DECK_SPACE) return false;
  tries.left -= 1;
  if (tries.left < 0) return true;
  const kinds = new Map(roving.map((deck, index) => [`${deck.room} ${deck.zones}`, { deck, index }]));
  return [...kinds.values()].some(({ deck, index }) =>
    deck.zones
      .filter((zone) => allotment.crowded.has(zone))
      .some((zone) => {
        const more = new Map(fixed).set(zone, (fixed.get(zone) ?? 0) + deck.room);
        return canAllLand(seekers, { fixed: more, roving: roving.toSpliced(index, 1) }, tries);
      }),
  );
}
