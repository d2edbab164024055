import { named, phrase, refuse } from '../../../../kit/index.ts';
import { added } from '../../world/exact.ts';
import { pickOrder, priced } from '../offering.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';
import { sentence } from '../writing.ts';

/** O3. */
export const learn: Verb<'learn'> = {
  words: conjugated('learn, study', 'изучить, изучать, выучить, учить, освоить, осваивать', '습득, 학습'),
  nouns: spelt('', 'изучение', ''),
  cues: ['buy', 'take'],
  lists: ['tactic'],
  isPriced: true,
  fits: (line) => line.says('learn') || line.has('tactic'),
  read: (line) => ({ verb: 'learn', tactic: line.takeOne('tactic') }),
  write: ({ tactic }, out) => sentence(out, out.name('tactic', tactic)),
  restate: ({ tactic }) => phrase('melchior.said-learn', { tactic: named('tactic', tactic) }),
  check({ turn, nation }, { tactic }) {
    const state = turn.nation(nation);
    const price = turn.world.tables.tactics[tactic]?.xp ?? 0;
    if (state.tactics.includes(tactic)) refuse('melchior.already-known', { tactic: named('tactic', tactic) }, 'O3');
    if (state.xp < price) refuse('melchior.no-xp', { price, xp: state.xp }, 'O3');
    state.xp = added(state.xp, -price);
    state.tactics.push(tactic);
  },
  offer(turn) {
    const { tactics } = turn.situation.world.tables;
    const orders = Object.keys(tactics).map((tactic) => ({ verb: 'learn', tactic }) as const);
    const blank = pickOrder(turn, orders, ({ tactic }) => priced(named('tactic', tactic), tactics[tactic]?.xp ?? 0));
    return [{ title: phrase('melchior.tap-learn'), parts: [blank] }];
  },
};
