import {
  enforce,
  Lexicon,
  lineOf,
  type Offer,
  phrase,
  refuse,
  type Value,
  type Written,
  wordList,
} from '../../../../kit/index.ts';
import { type Play, playCard, playRefusal } from '../../rules/action/card-play.ts';
import type { Ordered } from '../../rules/order.ts';
import { cardName } from '../../world/phrases.ts';
import { MODES as ALL_MODES, type Mode } from '../../world/pieces.ts';
import { readCard, skipCardPadding } from '../cards.ts';
import { accepts } from '../parts.ts';
import type { Cursor, Offering } from '../vocabulary.ts';
import { MODE_WORDS, type Verb } from '../vocabulary.ts';
import type { Out } from '../writing.ts';
import { writeWord } from '../writing.ts';

export const MODES = Lexicon.ofKeywords(MODE_WORDS);

const NO_CARD = Lexicon.ofKeywords({
  none: wordList('no card, automatic operation, auto op, auto ops, нет, без карты, 없음'),
});

/** A1 */
export const play: Verb<'play'> = {
  words: {
    en: wordList('play, plays, playing, card, action'),
    ru: wordList('сыграть, играю, разыграть, разыгрываю'),
    ko: wordList('카드'),
  },
  help: phrase('paths-of-glory.help-play'),
  read: readPlay,
  write: ({ card, mode }, out) => [out.verb, card ? [card, out.keyword(MODE_WORDS, mode)] : writeWord(out, 'none')],
  restate({ card, mode }) {
    if (!card) return phrase('paths-of-glory.order-play-none');
    return phrase('paths-of-glory.order-play', { card: cardName(card), mode: phrase(`paths-of-glory.mode-${mode}`) });
  },
  check(plan, order) {
    enforce(playRefusal(plan, order));
    playCard(plan, order);
  },
  offer: offerCards,
};

/** `cp13 ops`, "Falkenhayn for 4 OPS", "OPS: Falkenhayn", or `none`. */
function readPlay(line: Cursor): Ordered<'play'> {
  if (line.accept(NO_CARD)) {
    accepts(line, 'for');
    line.acceptWord('1');
    line.acceptKeyword(MODES, 'ops');
    return { verb: 'play', mode: 'ops' };
  }
  const early = line.accept(MODES);
  if (early) accepts(line, 'with');
  const card = readCard(line);
  const mode = early ?? readMode(line, card);
  skipCardPadding(line);
  return { verb: 'play', card, mode };
}

function readMode(line: Cursor, id: string): Mode {
  line.acceptWord(',');
  accepts(line, 'for');
  line.acceptWord('the', 'an', 'its');
  const early = line.acceptCount();
  const mode = line.expect(MODES, phrase('paths-of-glory.a-mode'));
  skipCardPadding(line);
  if (mode === 'rp') skipPoints(line);
  const said = early ?? line.acceptCount();
  line.acceptKeyword(MODES, mode);
  const card = line.vocabulary.world.card(id);
  const points = mode === 'sr' ? card.sr : card.ops;
  const isOff = said !== undefined && (mode === 'ops' || mode === 'sr') && said !== points;
  return isOff ? refuse('paths-of-glory.other-points', { card: cardName(id), points, said }) : mode;
}

/** "(BR 2, FR 2, A 1)" only repeats what the card gives. */
function skipPoints(line: Cursor): void {
  const start = line.at;
  while (line.accept(line.vocabulary.pools) || line.acceptWord('a', ',', ')') || line.acceptNumber()) {}
  if (!line.done || line.words[start - 1]?.key !== '(') line.at = start;
}

function offerCards({ stage, situation, allows }: Offering, out: Out): Offer[] {
  if (stage !== 'card') return [];
  // Only a trial shows whether all of an event's units have a place.
  const isLawful = (play: Play): boolean =>
    !playRefusal(situation, play) && (play.mode !== 'event' || allows({ verb: 'play', ...play }));
  const offered = (title: Value, play: Play, text: Written): Offer[] =>
    isLawful(play) ? [{ title, parts: [out.verb, lineOf(text)], opens: play.mode !== 'rp' }] : [];
  const plays = situation.camp.hand.toSorted().flatMap((card) =>
    ALL_MODES.flatMap((mode) => {
      const { ops, sr } = situation.world.card(card);
      const points = (mode === 'ops' && ops) || (mode === 'sr' && sr) || null;
      const title = phrase('paths-of-glory.tap-play', { mode: phrase(`paths-of-glory.mode-${mode}`), points });
      return offered(title, { card, mode }, [card, out.keyword(MODE_WORDS, mode)]).map((offer) => ({
        ...offer,
        group: cardName(card),
      }));
    }),
  );
  return [...plays, ...offered(phrase('paths-of-glory.order-play-none'), { mode: 'ops' }, writeWord(out, 'none'))];
}
