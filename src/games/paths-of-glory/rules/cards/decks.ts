/** Which cards are in the game (O2), and what the Valiant deck changes in their figures (O4). */

import { byKey, idsOf, layOver, z } from '../../../../kit/index.ts';
import type { Options } from '../../world/options.ts';
import { COMMITMENTS, SIDES, type Side } from '../../world/pieces.ts';
import type { Card, ScenarioFiles } from '../../world/scenario.ts';

const NOT_VALIANT: readonly string[] = [
  ...['ap05', 'ap08', 'ap23', 'ap28', 'ap35', 'ap36', 'ap38', 'ap58', 'ap59', 'ap64'],
  ...['cp02', 'cp04', 'cp17', 'cp24', 'cp35', 'cp51', 'cp58', 'cp61', 'cp62', 'cp63'],
];
const VALIANT_FIGURES: Readonly<Record<string, Partial<Card>>> = { ap27: { with_ops: true } };
/** P64 brings two more counters. */
const MORE_AMERICANS = { card: 'ap64', unit: 'usc', count: 6 };

const cardIds = z.array(z.string()).default([]);
const pilesSchema = z.object({ hand: cardIds, deck: cardIds, commitment: z.enum(COMMITMENTS).default('mobilization') });

/** The scenario as a game with this deck has it. */
export function withDeck(files: ScenarioFiles, deck: Options['deck']): ScenarioFiles {
  if (deck === 'standard') return files;
  const all = [...files.cards, ...files['optional-cards']];
  const valiant = all
    .filter(({ id }) => !NOT_VALIANT.includes(id))
    .map((card) => ({ ...card, ...VALIANT_FIGURES[card.id] }));
  const cards = deck === 'valiant' ? valiant : all;
  const { card, unit, count } = MORE_AMERICANS;
  const hasMore = idsOf(cards).includes(card);
  const units = files.units.map((each) =>
    hasMore && each.id === unit ? { ...each, count: Math.max(count, each.count) } : each,
  );
  const piles = byKey(SIDES, (side) => openingPiles(files, side, deck === 'valiant' ? NOT_VALIANT : []));
  return { ...files, cards, units, opening: layOver(files.opening, piles) as ScenarioFiles['opening'] };
}

/** Piles that can't be read are left for the reader of positions, which names the fault. */
function openingPiles(files: ScenarioFiles, side: Side, left: readonly string[]): object {
  const piles = pilesSchema.safeParse(files.opening[side]).data;
  if (!piles) return {};
  const reached = COMMITMENTS.slice(0, COMMITMENTS.indexOf(piles.commitment) + 1);
  const joining = idsOf(files['optional-cards'].filter((card) => card.side === side && reached.includes(card.deck)));
  const inGame = (ids: readonly string[]): string[] => ids.filter((id) => !left.includes(id));
  return { hand: inGame(piles.hand), deck: inGame([...piles.deck, ...joining]) };
}
