import { phrase, refuse, russianVerbs } from '../../../../kit/index.ts';
import { DECLARATION_WORDS, DECLARATIONS, type Verb } from '../vocabulary.ts';

/** U1, US3 */
export const declare: Verb<'declare'> = {
  words: { en: ['declare', 'declares'], ru: russianVerbs('объявить, объявлять'), ko: ['선언', '선포'] },
  help: phrase('aa1914.help-declare'),
  read(line) {
    line.expect(DECLARATIONS, phrase('aa1914.a-declaration'));
    return { verb: 'declare' };
  },
  write: (_, out) => [out.verb, out.keyword(DECLARATION_WORDS, 'submarine warfare')],
  restate: () => phrase('aa1914.order-declare'),
  stand({ world, position }, _, seat) {
    if (seat !== 'germany') refuse('aa1914.only-germany-declares', {});
    if (position.submarine_warfare) return position;
    const usa_at_war = position.usa_at_war || world.options.usw_is_war;
    return { ...position, submarine_warfare: true, just_declared: true, usa_at_war };
  },
  offer({ situation, seat }, out) {
    const parts = [out.verb, out.keyword(DECLARATION_WORDS, 'submarine warfare')];
    return seat === 'germany' && !situation.position.submarine_warfare
      ? [{ title: phrase('aa1914.order-declare'), parts }]
      : [];
  },
};
