import { optionalPlace, phrase, placeName, refuse } from '../../../../kit/index.ts';
import { armyGroup, offerWhole } from '../offering.ts';
import { isLink } from '../reading/tokens.ts';
import { also, conjugated, spelt, type Verb } from '../vocabulary.ts';
import { marked, sentence, writeArmy, writePlace } from '../writing.ts';

/** T1. An army with no order stands too. This one says so, and is refused where the player is mistaken. */
export const hold: Verb<'hold'> = {
  words: conjugated(
    'hold position, hold its position, hold its ground, stay put, stand still, stand fast',
    'стоять (стоят) на месте, оставаться на месте, держать (держат) оборону, держать (держат) позиции, обороняться',
    'занять (займут) оборону, занимать оборону, встать (встанут) в оборону, стоять (стоят) лагерем, сохранять позиции',
    'стоять (стоят) гарнизоном, нести службу, занимать оборонительные позиции, занять (займут) оборонительные позиции',
    '대기, 현 위치 유지, 위치 유지, 현 위치 사수',
  ),
  everyday: also(
    conjugated(
      'hold, stay, stand, remain, wait, rest, defend, guard',
      'стоять (стоят), оставаться, остаться (останутся), ждать (ждут), ожидать, выжидать, отдыхать, находиться',
      'оборонять, защищать, защищаться, охранять, удерживать, держать (держат), бездействовать, прикрывать, укрепляться',
      '주둔, 방어, 사수, 유지',
    ),
    spelt(
      'defence, defense, in place, where it is, where they are, does nothing',
      'на месте, на позициях, на своих местах, на своих позициях, на прежнем месте, на прежних позициях, где стояла',
      'оборона, в обороне, в резерве, без движения, без изменений, без приказа, без действий, ничего не делает',
      'дома, на якоре, без перемещений, без передвижений',
      '제자리, 그대로, 휴식',
    ),
  ),
  otherEveryday: { leave: conjugated('leave, keep', 'оставить, оставлять', '잔류') },
  cues: ['leave', 'pass'],
  lists: ['force'],
  fits: (line) => (line.says('hold', 'leave') || (line.says('pass') && line.hasFormation())) && !line.has('unit'),
  read(line) {
    line.take((term) => isLink(term, 'there'));
    // «2 армия оставляет Анжу» goes away.
    const [left] = line.says('leave') ? line.named('place').filter(({ role }) => role === 'none') : [];
    if (left) refuse('melchior.extra', { word: left.typed });
    return { verb: 'hold', army: line.takeArmy(), place: line.takeSite() };
  },
  write({ army, place }, out) {
    const parts = [writeArmy(out, army, 'армии'), place && marked(out, 'in', writePlace(out, place))];
    return sentence(out, parts, { en: 'hold', ru: 'стоять на месте', ko: '대기' });
  },
  restate: ({ army, place }) => phrase('melchior.said-hold', { army, place: optionalPlace(place) }),
  plan(itinerary, { army, place }) {
    itinerary.change({ army });
    const at = itinerary.armies.get(army)?.at;
    const line = itinerary.marching.get(army);
    if (at && place && at !== place) {
      itinerary.fault('melchior.holds-elsewhere', { army, place: placeName(at), other: placeName(place) }, 'M3');
    } else if (line !== undefined && !place) {
      itinerary.fault('melchior.holds-and-moves', { army, line }, 'M3');
    }
    itinerary.holding.set(army, itinerary.line);
  },
  offerAt: (place, turn) =>
    turn
      .armiesAt(place)
      .flatMap((army) => offerWhole(turn, { verb: 'hold', army, place }, phrase('melchior.tap-hold'), armyGroup(army))),
};
