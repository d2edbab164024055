import { enforce, Lexicon, phrase, refuse, type Vocabulary, type Word } from '../../../../kit/index.ts';
import type { PeaceMove } from '../../rules/order.ts';
import { offerPeace, offerRefusal } from '../../rules/peace.ts';
import type { Offering, Verb } from '../vocabulary.ts';

const MOVE_WORDS = {
  offer: ['предложить', '제안', 'предлагаю'],
  accept: ['принять', '수락', 'принимаю', 'accepted'],
  refuse: ['отклонить', '거절', 'отклоняю', 'refused', 'reject', 'decline'],
} as const;
const MOVES = Lexicon.ofKeywords(MOVE_WORDS);

/** O3. Only an offer is checked here: the question checks its answers. */
export const peace: Verb<'peace'> = {
  words: { en: ['peace'], ru: ['мир'], ko: ['강화'] },
  help: phrase('paths-of-glory-events.help-answers'),
  read: (line) => ({ verb: 'peace', move: line.expect(MOVES, phrase('paths-of-glory-events.a-peace-move')) }),
  write: ({ move }, out) => [out.verb, out.keyword(MOVE_WORDS, move)],
  restate: ({ move }) => phrase(`paths-of-glory-events.order-peace-${move}`),
  check(plan, { move }) {
    if (move !== 'offer') refuse('paths-of-glory-events.no-offer', {}, 'O3');
    enforce(offerRefusal(plan));
    offerPeace(plan);
  },
  offer: (turn, out) =>
    openMoves(turn).map((move) => ({
      title: phrase(`paths-of-glory-events.order-peace-${move}`),
      parts: [out.verb, out.keyword(MOVE_WORDS, move)],
    })),
};

function openMoves({ stage, situation, draft }: Offering): PeaceMove[] {
  if (stage === 'peace' && draft.length === 0) return ['accept', 'refuse'];
  return stage === 'card' && !offerRefusal(situation) ? ['offer'] : [];
}

/** "Peace, my friend!" and «Мир вам» open on the verb, and go on with no word of the game, nor a slip for one of its own. */
export function isWishForPeace(words: readonly Word[], { verbs, units, places }: Vocabulary): boolean {
  const isPlain = (at: number): boolean =>
    [MOVES, verbs, units, places].every((lexicon) => !lexicon?.match(words, at)) && !MOVES.nearest(words, at);
  return verbs.match(words)?.meanings.includes('peace') === true && words.every((_, at) => at === 0 || isPlain(at));
}
