import { enforce, phrase, placeName, refuse } from '../../../../kit/index.ts';
import { personName, spellingsOf } from '../../position/position.ts';
import { unfitToLead } from '../../rules/capacity.ts';
import { armyKey } from '../../world/pieces.ts';
import { armyGroup, pickOrder } from '../offering.ts';
import { OBJECT } from '../reading/cursor.ts';
import { APPOINTING, appoints } from '../reading/references.ts';
import { conjugated, type Out, spelt, type Verb } from '../vocabulary.ts';
import { sentence, writeFormation } from '../writing.ts';

/** K2, K3. */
export const assign: Verb<'assign'> = {
  words: conjugated(
    'assign, appoint',
    'назначить, назначать, возглавить, возглавлять, командовать, поручить, поручать, доверить, доверять',
    '임명',
  ),
  nouns: spelt('', 'назначение', ''),
  everyday: conjugated('become, take command', 'стать (станут), становиться', ''),
  cues: APPOINTING,
  fits: (line) => appoints(line.vocabulary),
  read: (line) => ({ verb: 'assign', commander: line.takeOne('commander'), army: line.takeArmy(OBJECT) }),
  write: ({ commander, army }, out) =>
    sentence(out, [writeCommander(out, commander), writeFormation(out, 'to', { army })]),
  restate: ({ commander, army }, { position }) =>
    phrase('melchior.said-assign', { army, person: personName(commander, position.commanders[commander] ?? {}) }),
  plan: (itinerary, order) => itinerary.change(order),
  check({ turn, nation }, { commander, army: slot }) {
    const army = turn.ownArmy(nation, slot);
    const place = placeName(army.at);
    enforce(unfitToLead(turn, commander));
    const former = Object.values(turn.position.armies).find((each) => each.commander === commander);
    if (former && former.at !== army.at) refuse('melchior.apart', { place: placeName(former.at), other: place }, 'K3');
    if (!former && turn.controller(army.at) !== nation) refuse('melchior.not-controlled', { place }, 'K3');
    delete former?.commander;
    army.commander = commander;
  },
  offerAt: (place, turn) =>
    turn.armiesAt(place).map((army) => {
      const { situation, seat } = turn;
      const leader = situation.army(armyKey(seat, army)).commander;
      const others = Object.keys(situation.position.commanders).filter((id) => id !== leader);
      const orders = others.map((commander) => ({ verb: 'assign', commander, army }) as const);
      const parts = [pickOrder(turn, orders, ({ commander }) => personName(commander, situation.commander(commander)))];
      return { title: phrase('melchior.tap-assign'), group: armyGroup(army), parts };
    }),
};

/** By his id in English, and wherever another of the nation's commanders has the same name. */
function writeCommander({ situation, language }: Out, id: string): string {
  const nameOf = (each: string): string => spellingsOf(each, situation.commander(each))[language];
  const own = Object.keys(situation.position.commanders).filter(
    (each) => situation.commander(each).nation === situation.commander(id).nation,
  );
  return language === 'en' || own.some((each) => each !== id && nameOf(each) === nameOf(id)) ? id : nameOf(id);
}
