import { holderName, phrase } from '../../../../kit/index.ts';
import type { Turn } from '../../rules/turn/turn.ts';
import { armyKey, relationKey } from '../../world/pieces.ts';
import { checkOtherState, checkUnbound } from '../conditions.ts';
import { aboutNation, OPENS_WAR, PARTY } from '../forms.ts';
import { offerWhole } from '../offering.ts';
import { also, conjugated, spelt, type Verb } from '../vocabulary.ts';

/** The words that are a declaration by themselves. */
const DECLARES = /^dow$|^선전| /i;

/** D1, D2. */
export const war: Verb<'war'> = {
  words: spelt(
    'war, dow, go to war',
    'война, начинаю войну, начать войну, начинаем войну, иду войной, идём войной',
    '전쟁, 선전포고, 선전 포고',
  ),
  otherWords: { declare: also(conjugated('declare', 'объявить, объявлять', '선포'), spelt('', 'объявление', '')) },
  isNoun: true,
  cues: ['declare'],
  lists: ['nation'],
  // «Война с Англией» may be a title, and a war can't be taken back.
  fits: (line) =>
    line.says('war') && (line.says('declare') || line.vocabulary.tokens.some(({ typed }) => DECLARES.test(typed))),
  ...aboutNation('war', { en: 'declare war on', ru: 'объявить войну:', ko: '전쟁 선포' }, [...PARTY, 'against']),
  check({ turn, nation }, { nation: other }) {
    checkOtherState(turn, nation, other, 'D1');
    checkUnbound(turn, nation, other, 'D1');
    startWar(turn, nation, other);
    turn.record({ type: 'war', nation, other });
    for (const friend of turn.world.states.filter((each) => turn.areAllies(other, each))) {
      if (turn.areAllies(nation, friend) || turn.areEnemies(nation, friend)) continue;
      startWar(turn, nation, friend);
      turn.record({ type: 'war-joined', nation: friend, other: nation, ally: other });
    }
  },
  offerAt(place, turn) {
    const nation = turn.situation.controller(place);
    if (nation === undefined) return [];
    const offers = offerWhole(
      turn,
      { verb: 'war', nation },
      phrase('melchior.said-war', { nation: holderName(nation) }),
    );
    return offers.map((offer) => ({ ...offer, ...OPENS_WAR }));
  },
};

function startWar(turn: Turn, nation: string, other: string): void {
  const { position, world } = turn;
  const key = armyKey(other, 1);
  const army = !world.isPlayer(other) && !turn.isAtWar(other) && !position.armies[key] && turn.stateArmy(other);
  if (army) {
    position.armies[key] = army;
    turn.record({ type: 'gained', nation: other, units: { ...army.units } });
  }
  position.relations[relationKey(nation, other)] = { state: 'war', since: position.turn };
  delete turn.nation(nation).transit[other];
  delete turn.nation(other).transit[nation];
}
