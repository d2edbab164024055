/** Q1: the chances of each answer to an open question. It knows the seat's own standing orders, and nobody else's. */

import { type Forecast, type Phrase, phrase } from '../../../kit/index.ts';
import { diceSoFar, Effort, FORECAST_BATTLES } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Choices } from '../rules/choices.ts';
import { retreatChoices } from '../rules/turn/questions.ts';
import { troops } from '../world/names.ts';
import type { Power } from '../world/pieces.ts';
import { type SeaSetting, seaOdds } from './sea-odds.ts';

export function prospects(now: Situation, seat: Power, choices: Choices): Forecast[] {
  const { world, position } = now;
  const { question, combat } = position;
  if (!combat || !question?.seats.includes(seat)) return [];
  const { battle, intent } = combat;
  const { zone, attackers, defenders } = battle;
  const effort = new Effort(FORECAST_BATTLES);
  const barsLanding = now.isHostileZone(zone, now.mover) && intent.landings.some((landing) => landing.zone === zone);
  const prospect = (title: Phrase, setting: Pick<SeaSetting, 'tactics' | 'diving'>): Forecast => {
    const field = { world, place: zone, choices };
    const reckoned = effort.onBattle(() => seaOdds(field, { attackers, defenders, ...setting }, effort));
    if (!reckoned) return { title, notes: [phrase('axis-allies.odds-too-large')] };
    const notes = barsLanding ? [phrase('aa1914.forecast-cleared', { chance: reckoned.cleared })] : [];
    return { title, odds: reckoned.odds, notes };
  };

  if (question.kind === 'submerge') {
    const tactics = { submerge: battle.tactics.submerge };
    return [
      prospect(phrase('axis-allies-questions.if-submerge'), { tactics, diving: [seat] }),
      prospect(phrase('axis-allies-questions.if-stay'), { tactics }),
      ...diceSoFar(battle.thrown),
    ];
  }
  const diving = retreatChoices({ world, battle }).hasSubmarines
    ? [prospect(phrase('axis-allies-questions.if-submerge'), { tactics: { submerge: true } })]
    : [];
  const kept = phrase('axis-allies-questions.you-keep', { force: troops(now.forceOf(seat, zone)) });
  return [
    prospect(phrase('aa1914.if-one-round'), { tactics: { rounds: 1 } }),
    prospect(phrase('axis-allies-questions.if-continue'), { tactics: {} }),
    ...diving,
    {
      title: phrase('axis-allies-questions.if-retreat'),
      notes: [kept, phrase(barsLanding ? 'aa1914.retreat-no-landing' : 'aa1914.retreat-in-place')],
    },
    ...diceSoFar(battle.thrown),
  ];
}
