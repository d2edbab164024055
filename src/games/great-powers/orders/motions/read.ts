import { idsOf, phrase } from '../../../../kit/index.ts';
import type { Motion } from '../../position/position.ts';
import { isCount, isPlace, takeArmy, takeFamily, takeKeyword, takePlace } from '../parts.ts';
import type { Cursor } from '../vocabulary.ts';

const SUBJECTS = ['commander', 'levy', 'governor', 'ruler', 'freedom'] as const;

export function readMotion(line: Cursor): Motion {
  const { now, family: by } = line.vocabulary;
  takeKeyword(line, 'enact');
  const subject = raisesArmy(line) ? undefined : takeKeyword(line, ...SUBJECTS);
  const type = subject ?? takeKeyword(line, 'army') ?? line.lack(phrase('great-powers.a-motion'));
  switch (type) {
    case 'army':
      takeKeyword(line, 'commander');
      return { by, type, place: takePlace(line), family: takeFamily(line) };
    case 'commander':
      return { by, type, army: takeArmy(line), family: takeFamily(line) };
    case 'levy':
      line.take((term) => term.id === 'militia');
      return { by, type, places: [takePlace(line), ...idsOf(line.takeAll(isPlace))] };
    case 'governor':
      return { by, type, place: takePlace(line), family: takeFamily(line) };
    case 'ruler':
      return { by, type, family: takeFamily(line) };
    case 'freedom': {
      const direction = takeKeyword(line, 'up', 'down') ?? line.lack(phrase('great-powers.a-direction'));
      const step = now.tables.freedomStep;
      line.take((term) => isCount(term) && Number(term.id) === step);
      return { by, type, change: direction === 'up' ? step : -step };
    }
  }
}

/** "army in Latium under commander Fabii" is a new army, unless one stands there. */
function raisesArmy({ left: [first, second], vocabulary: { now } }: Cursor): boolean {
  return first?.id === 'army' && first.role === 'none' && second?.kind === 'place' && !now.armyAt(second.id);
}
