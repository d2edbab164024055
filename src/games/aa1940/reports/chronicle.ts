/** The story of a step, with no arithmetic. */

import {
  type ChronicleItem,
  chronicled,
  countOf,
  eventsOf,
  holderName,
  type Named,
  named,
  type Phrase,
  phrase,
  placeName,
  pooled,
  seatName,
  sideName,
  sizeOf,
} from '../../../kit/index.ts';
import type { BattleEvent, Event, HandOver } from '../rules/events.ts';
import { LAND, NEUTRAL, otherSide } from '../world/pieces.ts';
import { boardAtStake, repercussionItem } from './repercussions.ts';
import { battleIn, damageOf, type Resolved } from './resolved.ts';

const ON_LAND = { won: 'swept', held: 'held', mutual: 'mutual', retreated: 'retreated', standoff: 'standoff' } as const;
const AT_SEA = { ...ON_LAND, won: 'sea-won', held: 'sea-held' } as const;
const SIDE_NEWS = { claim: 90, 'claim-lapsed': 85, victory: 100 };

export function chronicleOf(resolved: Resolved): ChronicleItem[] {
  const items = resolved.events.flatMap((event) => itemOn(resolved, event) ?? []);
  const power = seatName(resolved.mover);
  const isAlert = resolved.after.position.question?.kind === 'defence';
  if (isAlert) return [...items, chronicled(20, 'aa1940-questions.chronicle-alert', { power })];
  if (items.length > 0 || resolved.before.position.question) return items;
  if (resolved.before.isCombatStep) return [chronicled(10, 'aa1940.chronicle-quiet', { power })];
  const hasMoved = resolved.events.some((event) => event.kind === 'moved' || event.kind === 'placed');
  return [chronicled(10, hasMoved ? 'aa1940.chronicle-regroups' : 'aa1940.chronicle-waits', { power })];
}

function itemOn(resolved: Resolved, event: Event): ChronicleItem | undefined {
  const place = 'place' in event && event.place ? placeName(event.place) : null;
  const values = { power: seatName(resolved.mover), place };
  switch (event.kind) {
    case 'war':
      return chronicled(85, 'aa1940.chronicle-war', { ...values, enemy: seatName(event.enemy) });
    case 'neutral-attacked': {
      const side = sideName(otherSide(resolved.before.side));
      return event.wasStrict ? chronicled(70, 'aa1940.chronicle-neutrals-turn', { ...values, side }) : undefined;
    }
    case 'scrambled': {
      const [base, zone] = [placeName(event.base), placeName(event.zone)];
      return chronicled(35, 'aa1940.chronicle-scramble', { power: seatName(event.power), base, zone });
    }
    case 'kamikaze': {
      const strikes = eventsOf(resolved.events, 'kamikaze').filter(({ zone }) => zone === event.zone);
      const news = {
        power: seatName(event.power),
        zone: placeName(event.zone),
        isHit: strikes.some(({ result }) => result !== 'missed'),
      };
      return strikes[0] === event ? chronicled(48, 'aa1940-questions.chronicle-kamikaze', news) : undefined;
    }
    case 'raid':
      return chronicled(40, damageOf(event) > 0 ? 'aa1940.chronicle-raid' : 'aa1940.chronicle-raid-fails', values);
    case 'battle':
      return battleItem(resolved, event);
    case 'landing-failed':
      return chronicled(45, 'aa1940.chronicle-landing-fails', values);
    case 'hand-over':
      return handOverItem(resolved, event);
    case 'raised':
      if (event.rule !== 'L12') return undefined;
      return chronicled(75, 'aa1940.chronicle-rising', { ...values, power: seatName(event.power) });
    case 'convoy':
      return event.loss > 0 ? chronicled(30, 'aa1940.chronicle-convoy', values) : undefined;
    case 'claim':
    case 'claim-lapsed':
    case 'victory': {
      const [weight, side, board] = [SIDE_NEWS[event.kind], sideName(event.side), boardAtStake(resolved, event)];
      if (board) return chronicled(weight, `aa1940-global.chronicle-${event.kind}`, { side, board });
      return chronicled(weight, `aa1940.chronicle-${event.kind}`, { side });
    }
    default:
      return repercussionItem(event);
  }
}

/** A battle that takes its territory is told with the hand-over. */
function battleItem({ world, mover }: Resolved, battle: BattleEvent): ChronicleItem | undefined {
  const { place, result, defenders, survivors } = battle;
  const isSea = world.isSea(place);
  if (result === 'open') {
    return battle.isResumed
      ? undefined
      : chronicled(20, 'aa1940-questions.chronicle-open', { place: placeName(place) });
  }
  if (!isSea && result === 'won' && countOf(pooled(survivors), LAND) > 0) return undefined;
  const values = { power: seatName(mover), place: placeName(place), enemies: Object.keys(defenders).map(holderName) };
  return chronicled(isSea ? 45 : 50, `aa1940.chronicle-${(isSea ? AT_SEA : ON_LAND)[result]}`, values);
}

function handOverItem(resolved: Resolved, event: HandOver): ChronicleItem | undefined {
  const { world, mover } = resolved;
  const { place, from, to, why, capitalOf } = event;
  const city = world.space(place).victory_city ? named('city', place) : placeName(place);
  const powers = { power: seatName(mover), enemy: holderName(from), owner: seatName(to) };
  const values = { ...powers, place: placeName(place), city };
  if (why === 'returned' || why === 'joined') return undefined;
  if (why === 'taken-over') return chronicled(30, 'aa1940-global.chronicle-taken-over', values);
  if (why === 'claimed') return chronicled(30, 'aa1940.chronicle-claimed', values);
  if (capitalOf === from || capitalOf === to) return { weight: 80, text: capitalNews(resolved, event, values) };
  if (world.space(place).victory_city) return chronicled(65, 'aa1940.chronicle-city', values);
  const battle = battleIn(resolved, place);
  const weight = battle ? 50 : 25;
  if (why === 'liberated' || why === 'in-trust') return chronicled(weight, 'aa1940.chronicle-liberated', values);
  if (why === 'retaken') return chronicled(weight, 'aa1940.chronicle-retaken', values);
  if (!battle) return chronicled(weight, 'aa1940.chronicle-occupied', values);
  if (from === NEUTRAL) return chronicled(weight, 'aa1940.chronicle-neutral-falls', values);
  return chronicled(weight, `aa1940.chronicle-${sizeOf(battle.seaborne) > 0 ? 'landed' : 'taken'}`, values);
}

/** G25: the fall of a second capital leaves the government where it is. */
function capitalNews(
  { after }: Resolved,
  { place, to, capitalOf }: HandOver,
  values: Record<'power' | 'enemy' | 'owner' | 'city', Named>,
): Phrase {
  const fate = capitalOf === to ? 'freed' : 'falls';
  const isFirst = after.economyWithCapital(place)?.id === capitalOf;
  return phrase(
    isFirst ? `aa1940.chronicle-capital-${fate}` : `aa1940-global.chronicle-second-capital-${fate}`,
    values,
  );
}
