/** Plain statements under the chronicle. Each hand-over of a territory is explained here, with its rule. */

import {
  endOf,
  eventsOf,
  groupBy,
  holderName,
  type Named,
  type Phrase,
  phrase,
  placeName,
  seatName,
  sideName,
  sumOf,
  unitName,
} from '../../../kit/index.ts';
import type { Event, HandOver } from '../rules/events.ts';
import { economyName, targetName, troops } from '../world/names.ts';
import { type Holder, otherSide } from '../world/pieces.ts';
import { boardAtStake, repercussionNote } from './repercussions.ts';
import type { Resolved } from './resolved.ts';

export function notesOf(resolved: Resolved): Phrase[] {
  const { events, mover } = resolved;
  const purchases = [...groupBy(eventsOf(events, 'bought'), ({ economy = mover }) => economy)].map(([economy, lines]) =>
    phrase('aa1940.note-bought', {
      power: economyName(economy),
      force: troops(sumOf(lines.map(({ goods }) => goods))),
    }),
  );
  return [
    ...purchases,
    ...events.flatMap((event) => noteOn(resolved, event) ?? repercussionNote(resolved, event) ?? []),
  ];
}

function noteOn(resolved: Resolved, event: Event): Phrase | undefined {
  const power = seatName('power' in event ? event.power : resolved.mover);
  const economy = economyName(('economy' in event && event.economy) || resolved.mover);
  const place = 'place' in event && event.place ? placeName(event.place) : null;
  const values = { power, place, force: 'force' in event ? troops(event.force) : null };
  switch (event.kind) {
    case 'hand-over':
      return explainHandOver(resolved, event);
    case 'plundered':
      return phrase('aa1940.note-plundered', {
        power: economy,
        loser: economyName(event.treasury ?? event.from),
        amount: event.amount,
      });
    case 'repaired':
      return phrase('aa1940.note-repaired', { ...values, target: targetName(event.target), points: event.points });
    case 'refitted':
      return phrase('aa1940.note-refitted', { ...values, zone: placeName(event.zone) });
    case 'neutral-attacked': {
      const side = sideName(otherSide(resolved.before.side));
      const isStillFree = resolved.after.at(event.place).attacked;
      return isStillFree ? phrase('aa1940.note-neutral-joins', { place, side }) : undefined;
    }
    case 'raised':
    case 'ditched':
      // Mongolia's armies have one note together.
      return event.rule === 'G11' ? undefined : phrase(`aa1940.note-${event.kind}`, { ...values, rule: event.rule });
    case 'flew': {
      const [from, to] = [placeName(event.route[0] as string), placeName(endOf(event.route))];
      return phrase('aa1940.note-flew', { ...values, from, to, rule: event.rule });
    }
    case 'placed':
      return phrase('aa1940.note-placed', { ...values, force: troops(event.goods) });
    case 'refunded':
      return phrase('aa1940.note-refunded', { force: troops(event.goods), amount: event.amount });
    case 'no-income':
      return phrase('aa1940.note-no-income', { power: economy });
    case 'claim': {
      const [side, board] = [sideName(event.side), boardAtStake(resolved, event)];
      return board
        ? phrase('aa1940-global.note-claim', { power, side, board })
        : phrase('aa1940.note-claim', { power, side });
    }
    default:
      return undefined;
  }
}

function explainHandOver(resolved: Resolved, event: HandOver): Phrase | undefined {
  const { facilities, downgraded, razed, guns } = event;
  const reason = reasonFor(resolved, event);
  if (!reason) return undefined;
  const sentences = [
    reason,
    ...(razed ? [phrase('aa1940-global.note-razed')] : []),
    ...(downgraded ? [phrase('aa1940.note-downgraded')] : []),
    ...(facilities.length > 0 ? [phrase('aa1940.note-facilities', { facilities: facilities.map(unitName) })] : []),
    ...(guns.length > 0 ? [phrase('aa1940.note-guns', { powers: guns.map(seatName) })] : []),
  ];
  return phrase('aa1940.sentences', { sentences });
}

function reasonFor(
  { world, mover, after }: Resolved,
  { place, from, to, why, capitalOf }: HandOver,
): Phrase | undefined {
  const { original, ipc } = world.space(place);
  // G23: a power's part in it is that of the territory's economy.
  const nameOf = (holder: Holder): Named =>
    world.powers.includes(holder) ? economyName(world.economyAt(holder, place).id) : holderName(holder);
  const powers = { power: seatName(mover), loser: holderName(from), owner: nameOf(to) };
  const values = { ...powers, place: placeName(place), original: original ? nameOf(original) : null, ipc };
  if (why === 'joined') return undefined;
  if (why === 'taken-over' || why === 'kept') return phrase(`aa1940-global.note-${why}`, values);
  if (why === 'liberated' && after.capitalOf(to) === null) return phrase('aa1940-global.note-straight-back', values);
  return phrase(`aa1940.note-${capitalOf === to ? 'capital-freed' : why}`, values);
}
