import { enforce, Lexicon, phrase } from '../../../../kit/index.ts';
import { playCard, playRefusal } from '../../rules/action/card-play.ts';
import { cardName } from '../../world/phrases.ts';
import { accepts, readCard } from '../parts.ts';
import { MODE_WORDS, type Verb } from '../vocabulary.ts';
import { writeWord } from '../writing.ts';

const MODES = Lexicon.ofKeywords(MODE_WORDS);

/** A1 */
export const play: Verb<'play'> = {
  words: { en: ['play'], ru: ['сыграть'], ko: ['카드'] },
  help: phrase('paths-of-glory.help-play'),
  read(line) {
    if (accepts(line, 'none')) {
      line.acceptKeyword(MODES, 'ops');
      return { verb: 'play', mode: 'ops' };
    }
    const card = readCard(line);
    accepts(line, 'for');
    return { verb: 'play', card, mode: line.expect(MODES, phrase('paths-of-glory.a-mode')) };
  },
  write: ({ card, mode }, out) => [out.verb, card ? [card, out.keyword(MODE_WORDS, mode)] : writeWord(out, 'none')],
  restate({ card, mode }) {
    if (!card) return phrase('paths-of-glory.order-play-none');
    return phrase('paths-of-glory.order-play', { card: cardName(card), mode: phrase(`paths-of-glory.mode-${mode}`) });
  },
  check(plan, order) {
    enforce(playRefusal(plan, order));
    playCard(plan, order);
  },
};
