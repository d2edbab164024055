/** `check` and `forecast`: a nation's orders tried alone, on what it knows, with no dice of the game's. */

import { phrase } from '../../base/phrase.ts';
import { Dice } from '../../dice/dice.ts';
import type { OrderLine, Remark, Verdict } from '../../kit/contract.ts';
import type { Forecast } from '../../kit/views.ts';
import { ROLES, unitsOf } from './battle.ts';
import { totalOf } from './counts.ts';
import { budget } from './economy.ts';
import type { BattleEvent, Event } from './events.ts';
import { sumOf, toHundredths } from './exact.ts';
import { itineraryOf } from './itinerary.ts';
import type { Order } from './order.ts';
import type { Realm } from './realm.ts';
import { oddsOf, reckon } from './reckoning.ts';
import { act } from './resolution.ts';
import { theNation, thePlace, theUnits } from './speech.ts';
import { Turn } from './turn.ts';
import type { World } from './world.ts';

type Lines = readonly OrderLine<Order>[];

/** Takes the realm over, and changes it. */
export function rehearsalOn({ world, position }: Realm): Turn {
  return new Turn(world, position, new Dice(() => 1), true);
}

function rehearse(realm: Realm, seat: string, lines: Lines): Turn {
  const turn = rehearsalOn(realm);
  act(turn, [seat], { [seat]: lines });
  return turn;
}

export function check(known: Realm, seat: string, lines: Lines): Verdict {
  const { refusals } = itineraryOf(known, seat, lines);
  if (refusals.length > 0) return { refusals, warnings: [] };
  const turn = rehearse(known, seat, lines);
  const warnings = [...slipsIn(turn), ...lines.flatMap((line) => idleCruise(turn, seat, line)), ...deficit(turn, seat)];
  return { refusals, warnings: warnings.sort((a, b) => (a.line ?? Number.MAX_VALUE) - (b.line ?? Number.MAX_VALUE)) };
}

/** A line's battles are recorded just before its fate. */
function slipsIn({ world, events }: Turn): Remark[] {
  const remarks: Remark[] = [];
  let hopeless: BattleEvent | undefined;
  for (const event of events) {
    if (event.type === 'battle' && isHopeless(world, event)) hopeless ??= event;
    if (event.type !== 'fate') continue;
    const { line, setback } = event;
    if (hopeless)
      remarks.push({
        line,
        reason: phrase('melchior.warn-hopeless', { place: thePlace(hopeless.place) }),
        rules: ['C1'],
      });
    hopeless = undefined;
    if (!setback) continue;
    const { reason, haltedAt, rule } = setback;
    const warning = haltedAt
      ? phrase('melchior.warn-halt', { reason, place: thePlace(haltedAt) })
      : phrase('melchior.warn-skip', { reason });
    remarks.push({ line, reason: warning, rules: [rule] });
  }
  return remarks;
}

function isHopeless(world: World, { battle, reckoning }: BattleEvent): boolean {
  return reckoning.attacker.points <= reckoning.defender.points && oddsOf(world, battle).win === 0;
}

function idleCruise(turn: Turn, seat: string, { number, order }: OrderLine<Order>): Remark[] {
  if ((order.kind !== 'pirate' && order.kind !== 'hunt') || !turn.world.isSea(order.place)) return [];
  const ships = totalOf(turn.warships(seat, order.place));
  if (order.kind === 'pirate' ? ships >= 1 : ships > 0) return [];
  const rule = order.kind === 'pirate' ? 'P5' : 'P6';
  return [
    { line: number, reason: phrase('melchior.warn-no-warship', { place: thePlace(order.place) }), rules: [rule] },
  ];
}

function deficit(turn: Turn, seat: string): Remark[] {
  const money = toHundredths(sumOf([turn.nation(seat).money, ...budget(turn, seat).map(({ amount }) => amount)]));
  return money < 0 ? [{ reason: phrase('melchior.warn-deficit', { money }), rules: ['E4'] }] : [];
}

function isBattle(event: Event): event is BattleEvent {
  return event.type === 'battle';
}

export function forecast(guessed: Realm, seat: string, lines: Lines): Forecast[] {
  const { world } = guessed;
  const battles = rehearse(guessed, seat, lines).events.filter(isBattle);
  return battles.map(({ place, battle }, index) => {
    const clear = reckon(world, battle);
    const [ours, theirs] = ROLES.map((role) => theUnits(world, unitsOf(battle[role])));
    const isGuess = battle.defender.troops.some(({ kind, nation }) => kind !== 'militia' && world.isPlayer(nation));
    return {
      title: phrase('melchior.forecast-title', { place: thePlace(place), nation: theNation(battle.defender.lead) }),
      odds: oddsOf(world, battle),
      notes: [
        phrase('melchior.forecast-points', {
          ours,
          theirs,
          attack: clear.attacker.points,
          defence: clear.defender.points,
        }),
        isGuess ? phrase('melchior.forecast-guess') : phrase('melchior.forecast-unseen'),
        ...(index > 0 ? [phrase('melchior.forecast-later')] : []),
      ],
    };
  });
}
