import { enforce, phrase, placeName, refuse } from '../../../../kit/index.ts';
import { personName } from '../../position/position.ts';
import { unfitToLead } from '../../rules/capacity.ts';
import { spelt, type Verb } from '../vocabulary.ts';
import { sentence, writeFormation } from '../writing.ts';

/** K2, K3. */
export const assign: Verb<'assign'> = {
  words: spelt('assign, appoint', 'назначить, назначать, назначаю, назначу, назначь, назначьте', '임명'),
  read: (line) => ({ verb: 'assign', commander: line.takeOne('commander'), army: line.takeArmy() }),
  write: ({ commander, army }, out) => sentence(out, [commander, writeFormation(out, 'to', { army })]),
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
};
