import { optionalPlace, phrase, pickOne, placeName, refuse, sizeOf, unitName } from '../../../../kit/index.ts';
import { warshipCount } from '../../rules/capacity.ts';
import type { OrderWith } from '../../rules/order.ts';
import { purchase } from '../../rules/turn/recruiting.ts';
import type { Action } from '../../rules/turn/turn.ts';
import { orderChoices, pricedUnit } from '../offering.ts';
import { OBJECT } from '../reading/cursor.ts';
import { isLink } from '../reading/tokens.ts';
import type { Verb } from '../vocabulary.ts';
import { marked, sentence, writeCounts, writePlace } from '../writing.ts';

/** F1, F2. It has no words of its own: ships are built or hired. */
export const launch: Verb<'launch'> = {
  words: { en: [], ru: [], ko: [] },
  cues: ['build', 'recruit', 'buy', 'raise', 'move', 'put', 'fleet'],
  lists: ['place'],
  isPriced: true,
  fits: (line) => !line.hasFormation() && line.hasShips() && line.says('build', 'recruit', 'buy', 'raise'),
  read(line) {
    const { world } = line;
    const units = line.takeCounts('unit');
    // «…и отправить его в 4 м/з»
    line.take((term) => isLink(term, 'it'));
    const places = line.takePlaces([...OBJECT, 'from']);
    const city = places.find((place) => !world.isSea(place)) ?? places[0] ?? line.lack(phrase('melchior.a-city'));
    const [zone, extra] = places.toSpliced(places.indexOf(city), 1);
    const hasMerchants = sizeOf(world.unitsOfKind(units, 'merchant')) > 0;
    if (hasMerchants && zone === undefined) line.lack(phrase('melchior.a-merchant-zone'));
    if (extra !== undefined || (zone !== undefined && !hasMerchants)) refuse('melchior.ships-start-in-port', {});
    return { verb: 'launch', units, city, zone };
  },
  write({ units, city, zone }, out) {
    const where = [marked(out, 'in', writePlace(out, city)), zone && marked(out, 'for', writePlace(out, zone))];
    return sentence(out, [writeCounts(out, 'unit', units), where], { en: 'build', ru: 'построить', ko: '건조' });
  },
  restate: ({ units, city, zone }, { world }) =>
    phrase('melchior.said-launch', {
      units: world.listed(units),
      place: placeName(city),
      zone: optionalPlace(zone),
    }),
  check(action, order) {
    const { turn, nation } = action;
    const { units, city, zone = city } = order;
    checkBerth(action, order);
    const merchants = turn.world.unitsOfKind(turn.stationed(nation, zone), 'merchant');
    purchase(turn, nation, units, { ...merchants, ...turn.warships(nation, city) });
    turn.use(nation, 'ships', sizeOf(units));
    turn.station(nation, city, turn.world.unitsOfKind(units, 'warship'));
    turn.station(nation, zone, turn.world.unitsOfKind(units, 'merchant'));
  },
  offerAt(city, turn) {
    const { world } = turn.situation;
    const choices = (world.isCity(city) ? world.unitOrder : []).flatMap((unit) => {
      const order = { verb: 'launch', units: { [unit]: 1 }, city } as const;
      const label = pricedUnit(world, order.units);
      if (world.unit(unit).kind !== 'merchant') return orderChoices(turn, [order], () => label);
      const voyages = world.seas.map((zone) => ({ ...order, zone })).filter((each) => turn.allows(each));
      const zones = voyages.map((each) => ({ text: turn.lineOf(each), label: placeName(each.zone), place: each.zone }));
      return [{ text: '', label, next: [pickOne(phrase('kit.pick-place'), zones)] }];
    });
    return [{ title: phrase('melchior.tap-launch'), parts: [pickOne(phrase('melchior.pick-which'), choices)] }];
  },
  arrows: ({ city, zone }) => (zone ? [[city, zone]] : []),
};

function checkBerth({ turn, nation }: Action, { units, city, zone }: OrderWith<'launch'>): void {
  const { world } = turn;
  const { fleetLimit, shipsPerTurn } = turn.nation(nation);
  turn.checkHome(nation, city, 'F1');
  const slips: readonly string[] = world.isCity(city) ? turn.buildingsIn([city]).flatMap((each) => each.launches) : [];
  const unbuildable = Object.keys(units).find((unit) => !slips.includes(world.unit(unit).kind));
  if (unbuildable) refuse('melchior.no-shipyard', { place: placeName(city), unit: unitName(unbuildable) }, 'F1');
  const isFar = zone !== undefined && !(world.isSea(zone) && turn.bordersLandOf(nation, zone));
  if (isFar) refuse('melchior.far-zone', { place: placeName(zone) }, 'F2');
  const isTooMany = turn.used(nation, 'ships') + sizeOf(units) > shipsPerTurn;
  if (isTooMany) refuse('melchior.ships-a-turn', { limit: shipsPerTurn }, 'F1');
  const warships = sizeOf(world.unitsOfKind(units, 'warship'));
  const isOver = warships > 0 && warshipCount(turn, nation) + warships > fleetLimit;
  if (isOver) refuse('melchior.fleet-limit', { limit: fleetLimit }, 'F1');
}
