/** Changing the position by hand. */

import { type Language, phrase } from '../../../base/phrase.ts';
import { PUBLIC } from '../../../kit/contract.ts';
import { hidesPlans, holdsSecrets } from '../../../kit/secrecy.ts';
import { type Change, differences } from '../../../ledger/changes.ts';
import type { Block } from '../../../report/letter.ts';
import { FieldWords } from '../../../wording/fields.ts';
import { readOrRefuse } from '../../game/faults.ts';
import type { Game } from '../../game/game.ts';
import { refuse, requireLive, requireNoProvidence, requireUnlocked } from '../../game/guards.ts';
import { heldSeatsOf } from '../../game/held-orders.ts';
import { openWithPlans, whenToOpen } from '../../game/withholding.ts';
import { notice, paragraph, verdict } from '../../notify/blocks.ts';
import { announce } from '../../notify/letters.ts';
import { publish } from '../turn/publish.ts';
import { publicViewHash, replacePosition } from '../turn/submissions.ts';
import { type Author, authorParts, signedBy } from './author.ts';
import { publicFieldTest } from './public-fields.ts';
import { applyChange, changeBlock, readChanges, type TypedChange } from './typed-changes.ts';

export interface EditPlan {
  /** Without standing orders. */
  readonly position: unknown;
  readonly changes: readonly Change[];
  /** How the public view differs. */
  readonly publicChanges: readonly Change[];
  readonly words: FieldWords;
}

interface Editor {
  /** That of a refusal. */
  readonly language: Language;
  /** A `public` editor can change only what anyone may know, and learns no secret from a refusal. */
  readonly audience: 'moderator' | 'public';
}

export function requireEditable(game: Game): void {
  requireLive(game);
  requireNoProvidence(game);
  if (game.isInAuction) refuse('auction.no-edit');
  requireUnlocked(game);
}

/** While a question is open, a moderator who plays can edit only what any player could. */
export function isKeptFromPlans(game: Game): boolean {
  return game.isModeratorPlaying && hidesPlans(game.rules, game.position);
}

/** What typed changes would make of the position, which is left as it is. Throws `RequestRefused`. */
export function planEdit(game: Game, text: string, { language, audience }: Editor): EditPlan {
  requireEditable(game);
  const typed = readChanges(text);
  if (typed.length === 0) refuse('help.mod-edit');
  // By the path alone, and before any value is looked at: even "that changes nothing" would give a secret away.
  const isPublic = publicFieldTest(game.rules, game.position);
  const isLimited = audience === 'public' || isKeptFromPlans(game);
  const secret = isLimited && typed.find(({ path }) => !isPublic(path));
  if (secret) refuse(audience === 'public' ? 'mod.edit-not-public' : 'mod.edit-under-question', { text: secret.text });
  return planOf(game, typed, language);
}

function planOf(game: Game, typed: readonly TypedChange[], language: Language): EditPlan {
  const { rules } = game;
  const before = rules.withoutStandingOrders(game.position);
  const edited = typed.reduce(applyChange, before);
  const position = readOrRefuse(game, language, () => rules.readPosition(edited));
  if (differences(position, rules.withoutStandingOrders(position)).length > 0) refuse('mod.edits-standing-orders');
  const changes = differences(before, position);
  if (changes.length === 0) refuse('mod.changes-nothing');
  const seen = (each: unknown): unknown => rules.view(each, PUBLIC);
  const isPublic = publicFieldTest(rules, before, position);
  const isAllPublic = changes.every(({ path }) => isPublic(path));
  const publicChanges = isAllPublic ? changes : differences(seen(before), seen(position));
  return { position, changes, publicChanges, words: new FieldWords(rules.names, game.home.overrides) };
}

/** The changes as everyone is shown them. */
export function publicChangesOf({ publicChanges, words }: EditPlan): Block {
  return publicChanges.length > 0 ? changeBlock(words, publicChanges) : paragraph('mod.edit-is-hidden');
}

/** Orders already in were written for another position, so the turn is called again. Gives what everyone is told. */
export function applyEdit(game: Game, plan: EditPlan, author: Author): Block[] {
  const { state } = game;
  const hadOrders = Object.keys(state.turn.submissions).length + heldSeatsOf(game).length > 0;
  state.positionSeq = recordEdit(game, plan, author);
  replacePosition(game, plan.position);
  game.life.openTurn();
  state.lastMovers = [];

  const news = [
    verdict('plain', author.by === 'moderator' ? 'mod.edited' : 'mod.edited-by-consent'),
    publicChangesOf(plan),
    ...(hadOrders ? [paragraph('mod.orders-withdrawn')] : []),
  ];
  const signed = signedBy(game, author, news);
  if (game.status === 'forming') announce(game, notice(phrase('mod.subject-act'), ...signed), game.moderator);
  else publish(game, signed);
  return news;
}

/** Gives the number of its entry. */
function recordEdit(game: Game, { position, changes, publicChanges }: EditPlan, author: Author): number {
  const hasSecrets = [game.position, position].some((each) => holdsSecrets(game.rules, each));
  const entry = game.record({
    type: 'edit',
    fields: { reason: author.reason, view: publicViewHash(game, position) },
    parts: {
      position: { value: position, opens: whenToOpen(game, position) },
      changes: { value: publicChanges, opens: 'now' },
      ...(hasSecrets && { allChanges: { value: changes, opens: 'later' } }),
      ...authorParts(author),
    },
  });
  openWithPlans(game, entry, 'position', 'allChanges');
  return entry.seq;
}
