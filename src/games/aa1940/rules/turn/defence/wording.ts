/** Q6: the defence question's answers, in words. */

import { optionalPlace, type Phrase, phrase, placeName, sizeOf, unitName } from '../../../../../kit/index.ts';
import { troops } from '../../../world/names.ts';
import type { Power } from '../../../world/pieces.ts';
import type { Flight, Kamikaze } from '../../../world/written-combat.ts';
import type { Sortie } from '../../order.ts';
import { forceOfPieces } from '../../piece.ts';
import type { Plan } from '../../plan/plan.ts';
import { kamikazeTargets } from '../kamikazes.ts';
import { type Alert, roomAt } from './alert.ts';

/** Each of a power's open choices, with a line that would take it. */
export function answerForms(alert: Alert, power: Power): Phrase {
  const open = alert.openTo(power);
  const choices = open.map((choice) =>
    choice.verb === 'kamikaze' ? strikeForm(alert.plan, choice.zone) : flightForm(alert, { ...choice, power }),
  );
  const none = phrase(`aa1940-questions.${open[0]?.verb ?? 'scramble'}-none`);
  return phrase('aa1940-questions.defence-answers', { choices, none });
}

function flightForm(alert: Alert, flight: Omit<Flight, 'force'>): Phrase {
  const { power, base, zone } = flight;
  const idle = alert.idle(flight);
  const values = { base: placeName(base), force: troops(idle) };
  if (!zone) return phrase('aa1940-questions.may-intercept', { ...values, most: sizeOf(idle) });
  const most = Math.min(sizeOf(idle), roomAt(base, alert.standingOf(power)));
  return phrase('aa1940-questions.may-scramble', { ...values, most, zone: placeName(zone), id: zone });
}

function strikeForm(plan: Plan, zone: string): Phrase {
  const ships = forceOfPieces(kamikazeTargets(plan, zone));
  const [ship = 'cruiser'] = Object.keys(ships);
  return phrase('aa1940-questions.may-strike', {
    zone: placeName(zone),
    id: zone,
    ships: troops(ships),
    ship: unitName(ship),
    tokens: plan.board.position.kamikaze ?? 0,
  });
}

export function restateFlight(verb: Sortie['verb'], { base, zone, force }: Omit<Flight, 'power'>): Phrase {
  return phrase(`aa1940-questions.${verb}s`, {
    force: troops(force),
    base: placeName(base),
    zone: optionalPlace(zone),
  });
}

export function restateKamikaze({ zone, ship, tokens }: Partial<Kamikaze> & Omit<Kamikaze, 'zone'>): Phrase {
  return phrase('aa1940-questions.strikes', { tokens, ship: unitName(ship), zone: optionalPlace(zone) });
}
