import { type Forecast, holderName, phrase, placeName, sumOf, type Value } from '../../../kit/index.ts';
import { tryOrders } from '../orders/check.ts';
import type { Draft } from '../position/draft.ts';
import type { Side } from '../rules/battle/battle.ts';
import { oddsOf, reckon } from '../rules/battle/reckoning.ts';
import type { Lines } from '../rules/order.ts';

/** The battles that a nation's orders would bring, on its guess at the position. */
export function forecast(guessed: Draft, seat: string, lines: Lines): Forecast[] {
  const { world } = guessed;
  const battles = tryOrders(guessed, seat, lines).events.filter((event) => event.type === 'battle');
  return battles.map(({ place, battle }, index) => {
    const { attacker, defender } = reckon(world, battle);
    const unitsOf = ({ troops }: Side): Value => world.listed(sumOf(troops.map((troop) => troop.units)));
    const [ours, theirs] = [unitsOf(battle.attacker), unitsOf(battle.defender)];
    const isGuess = battle.defender.troops.some(({ kind, nation }) => kind !== 'militia' && world.isPlayer(nation));
    return {
      title: phrase('melchior.forecast-title', { place: placeName(place), nation: holderName(battle.defender.lead) }),
      odds: oddsOf(world, battle),
      notes: [
        phrase('melchior.forecast-points', { ours, theirs, attack: attacker.points, defence: defender.points }),
        isGuess ? phrase('melchior.forecast-guess') : phrase('melchior.forecast-unseen'),
        ...(index > 0 ? [phrase('melchior.forecast-later')] : []),
      ],
    };
  });
}
