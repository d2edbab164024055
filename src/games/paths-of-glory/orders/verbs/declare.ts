import { distinct, phrase, refuse, sum } from '../../../../kit/index.ts';
import { cardName, effectNames } from '../../world/phrases.ts';
import { readCard } from '../cards.ts';
import { accepts, readList, readPlaceAfter, readWholeNumber } from '../parts.ts';
import { DECLARABLE, EFFECT_WORDS, type Verb } from '../vocabulary.ts';
import { restateChoice, writeAfter, writeSigned } from '../writing.ts';

/** X2. It has no word of its own, being written `adjust combat`. */
export const declare: Verb<'declare'> = {
  words: { en: [], ru: [], ko: [] },
  help: phrase('paths-of-glory.help-declare'),
  read(line) {
    const items = readList(line, () => {
      const effect = line.expect(DECLARABLE, phrase('paths-of-glory.an-effect'));
      return effect === 'drm' ? readWholeNumber(line) : effect;
    });
    const effects = distinct(items.filter((item) => typeof item === 'string'));
    const drm = sum(items.filter((item) => typeof item === 'number'));
    const place = readPlaceAfter(line, 'at');
    const card = accepts(line, 'with') ? readCard(line) : undefined;
    return { verb: 'declare', effects, drm, card, place: place ?? readPlaceAfter(line, 'at') };
  },
  write({ effects, drm, card, place }, out) {
    const verb = out.pick({ en: 'adjust combat', ru: 'поправка бой', ko: '조정 전투' });
    const items = effects.map((effect) => out.keyword(EFFECT_WORDS, effect));
    if (drm !== 0 || items.length === 0) items.push(`${out.keyword(EFFECT_WORDS, 'drm')} ${writeSigned(drm)}`);
    return [verb, items.join(', '), writeAfter(out, 'at', place), writeAfter(out, 'with', card)];
  },
  restate({ card, place, ...declared }) {
    const values = { effects: effectNames(declared), card: card && cardName(card) };
    return restateChoice(phrase('paths-of-glory.order-declare', values), place);
  },
  topics: ({ card }) => [`declare ${card}`],
  stand: ({ position }, { order }) => (order.card ? position : refuse('paths-of-glory.declare-needs-card', {}, 'X2')),
};
