/** What the map shows of each space. */

import type { Board, Feature, MapMark, MapState, Passage, SpaceState, UnitFigure } from '../../../kit/index.ts';
import { byId, byKey, phrase, placeName, seatName, sizeOf } from '../../../kit/index.ts';
import { boardWithValues, holdingsIn } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { DAMAGED, PIECES, type Piece, unitOf, WARSHIPS } from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';
import type { World } from '../world/world.ts';

export function boardOf(world: World): Board {
  const figureOf = (piece: Piece): UnitFigure => ({ silhouette: unitOf(piece), isDamaged: piece === DAMAGED });
  const passages = world.files.map.canals.map(({ between, territory }): Passage => {
    const meaning = phrase('map.canal', { canal: phrase('map.unnamed-canal'), places: placeName(territory) });
    return { between, kind: 'restricted', meaning };
  });
  return { ...boardWithValues(world, byKey(PIECES, figureOf)), passages };
}

export function mapState(now: Situation): MapState {
  const { combat } = now.position;
  const spaces = byId(now.world.spaces, (space) => spaceOnMap(now, space));
  return { spaces, legend: phrase('aa1914.map-legend'), focus: combat && [combat.battle.zone] };
}

function spaceOnMap(now: Situation, { id, type, capital }: Space): SpaceState {
  const { contested, closed, shared } = now.at(id);
  const bases = now.world.bases.filter((base) => (base.territory === id || base.zone === id) && now.works(base));
  const marks: MapMark[] = [];
  if (capital) marks.push('capital');
  if (bases.length > 0) marks.push(type === 'sea' ? 'mines' : 'base');
  if (closed || shared) marks.push('closed');
  const holdings = holdingsIn(now, id, PIECES, type === 'sea' ? WARSHIPS : ['infantry']);
  return { contested, marks, ...(now.isDormant(id) && { features: [minorSign(now, id)] }), ...holdings };
}

/** N1, N2: with the army that it would raise. */
function minorSign(now: Situation, id: string): Feature {
  const figure = sizeOf(now.world.minorArmy(id));
  const holder = now.patronOf(id);
  if (!holder) return { sign: 'flag', figure, meaning: phrase('map.strict-neutral') };
  return { sign: 'swallowtail', figure, holder, meaning: phrase('map.aligned', { power: seatName(holder) }) };
}
