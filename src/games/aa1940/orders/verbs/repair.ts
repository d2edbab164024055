import { lineOf, phrase, pickNumber, placeName, refuse, russianVerbs } from '../../../../kit/index.ts';
import { readPlaceAfter, writePlaceAfter } from '../../../axis-allies/index.ts';
import { checkIndustry } from '../../rules/plan/levies.ts';
import { checkCapital, spend } from '../../rules/plan/purchases.ts';
import { targetName } from '../../world/names.ts';
import { TARGETS } from '../../world/pieces.ts';
import { readTarget, writeTarget } from '../clauses.ts';
import type { Verb } from '../vocabulary.ts';

/** B2 */
export const repair: Verb<'repair'> = {
  words: {
    en: ['repair', 'repairs'],
    ru: ['ремонт', ...russianVerbs('починить, чинить, отремонтировать, ремонтировать')],
    ko: ['수리'],
  },
  help: phrase('aa1940.help-repair'),
  read: (line) => ({
    verb: 'repair',
    points: line.acceptCount() ?? 1,
    target: readTarget(line),
    place: readPlaceAfter(line, 'in'),
  }),
  write: ({ points, target, place }, out) => [
    out.verb,
    points,
    writeTarget(out, target),
    writePlaceAfter(out, 'in', place),
  ],
  restate: ({ points, target, place }) =>
    phrase('aa1940.order-repair', { points, target: targetName(target), place: placeName(place) }),
  check(plan, { points, target, place }) {
    const { board } = plan;
    const damage = board.damageOf(place, target);
    const values = { place: placeName(place), target: targetName(target), damage };
    const economy = plan.world.economyAt(plan.mover, place);
    checkIndustry(plan);
    checkCapital(plan, economy);
    if (!board.facilityIn(place, target)) refuse('aa1940.no-facility', values, 'B2');
    if (board.at(place).owner !== plan.mover) refuse('aa1940.not-yours', values, 'B2');
    if (points > damage) refuse('aa1940.too-little-damage', values, 'B2');
    spend(plan, economy, points, 'B2');
    board.setDamage(place, target, damage - points);
    plan.events.push({ kind: 'repaired', place, target, points });
  },
  offer({ plan }, out) {
    if (!plan?.board.isCombatStep || !plan.world.home(plan.mover).industry) return [];
    const { board, world, mover } = plan;
    const treasuryAt = (place: string): string => world.economyAt(mover, place).id;
    const sites = board.spacesWhere(({ owner, damage }) => damage && owner === mover);
    return sites
      .filter((place) => !board.hasLostCapital(treasuryAt(place)))
      .flatMap((place) =>
        TARGETS.map((target) => {
          const points = pickNumber(
            phrase('aa1940.pick-points'),
            1,
            Math.min(board.damageOf(place, target), board.moneyOf(treasuryAt(place))),
          );
          const title = phrase('aa1940.tap-repair', { target: targetName(target), place: placeName(place) });
          return {
            title,
            parts: [out.verb, points, writeTarget(out, target), lineOf(writePlaceAfter(out, 'in', place))],
          };
        }),
      );
  },
};
