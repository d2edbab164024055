/** The board page's way in. Only `send` changes a game. */

import { LRUCache } from 'lru-cache';
import { type Language, phrase } from '../../../base/phrase.ts';
import type { Menu } from '../../../browser/protocol/offers.ts';
import type { Caller, Check, DraftRequest, Opened, Receipt, Sending } from '../../../browser/protocol/requests.ts';
import { finishBoard, noticeMarkup } from '../../../report/board/page.ts';
import type { Voice } from '../../../wording/voice.ts';
import { hearText } from '../../commands/hearing.ts';
import { meteredRules } from '../../commands/reading/metered-rules.ts';
import type { ParsedText } from '../../commands/reading/parse.ts';
import { Budget, OverBudget, PRICE, priceOfText } from '../../game/budget.ts';
import type { Game } from '../../game/game.ts';
import type { Home } from '../../game/home.ts';
import { cutBoard, stampOf, voiceFor } from '../../notify/board/board.ts';
import { lawfulPart, menuOf, NO_OFFERS, offersAfter } from '../../notify/board/menus.ts';
import { readerOf } from '../../notify/readers.ts';
import { type Claim, claimOf, readAs, requireCurrent, TurnedAway } from './admission.ts';
import { checkDraft, ownLines } from './check.ts';
import { requireReadable, sendFromPage } from './send.ts';

/** In the budget's units, for one member: a third of the daemon's time at worst, and far more than a finger can ask. */
const WORK_A_MINUTE = 20_000;
const PRICE_OF_REQUEST = 10;

export class PageChannel {
  /** By member and minute. */
  private readonly work = new LRUCache<string, number>({ max: 10_000 });

  constructor(private readonly home: Home) {}

  async open(request: Caller & { known?: string }, language: Language): Promise<Opened> {
    const claim = this.claimOf(request);
    const { cut, timezone, isOutdated } = readAs(this.home, claim, (game, member) => ({
      cut: stampOf(game, member) === request.known ? undefined : cutBoard(game, member, language),
      timezone: member.timezone,
      isOutdated: claim.ticket.through < game.state.n && game.dueSeatsOf(member).length > 0,
    }));
    if (!cut) return { isOutdated };
    this.charge(claim, PRICE.maps);
    return { board: await finishBoard(cut, readerOf(this.home, claim.gameId, { language, timezone })), isOutdated };
  }

  check(request: DraftRequest, language: Language): Check {
    return this.withDraft(request, language, (game, parsed, voice) => checkDraft(game, request.seat, parsed, voice));
  }

  menu(request: DraftRequest, language: Language): Menu {
    const { seat } = request;
    return this.withDraft(request, language, (game, parsed, voice) => {
      const { rules, position, budget } = game;
      if (seat === undefined || game.status === 'finished') return menuOf(rules, NO_OFFERS, voice);
      const lawful = lawfulPart(meteredRules(game), position, seat, ownLines(parsed));
      budget.charge(PRICE.menu);
      return menuOf(rules, offersAfter(rules, lawful, seat, voice), voice);
    });
  }

  send(request: Sending, language: Language): Receipt {
    const claim = this.claimOf(request);
    requireReadable(request.text);
    const { answer, ...sent } = sendFromPage(this.home, claim, request);
    this.charge(claim, PRICE.maps);
    return { ...sent, answer: answer && noticeMarkup(answer, readerOf(this.home, claim.gameId, { language })) };
  }

  /** A draft has the budget of a mail. */
  private withDraft<T>(
    request: DraftRequest,
    language: Language,
    look: (game: Game, parsed: ParsedText, voice: Voice) => T,
  ): T {
    const claim = this.claimOf(request);
    requireReadable(request.text);
    const budget = new Budget({ insiders: [], mostOutsiders: 0 });
    budget.charge(priceOfText(request.text));
    try {
      return readAs(this.home, claim, (game, member) => {
        requireCurrent(game, member, request);
        game.budget = budget;
        return look(game, hearText(game, member, request.text), voiceFor(game, member, language));
      });
    } catch (error) {
      throw error instanceof OverBudget ? new TurnedAway('request', error.reason) : error;
    } finally {
      this.charge(claim, budget.used);
    }
  }

  private claimOf(caller: Caller): Claim {
    const claim = claimOf(this.home, caller);
    if (this.charge(claim, PRICE_OF_REQUEST) > WORK_A_MINUTE) throw new TurnedAway('busy', phrase('web.board-busy'));
    return claim;
  }

  /** Gives the minute's work so far. A retired ticket has an account of its own, and can't use up its successor's. */
  private charge({ ticket }: Claim, price: number): number {
    const key = [ticket.memberId, ticket.epoch, this.home.now().slice(0, 'YYYY-MM-DDThh:mm'.length)].join(' ');
    const total = (this.work.get(key) ?? 0) + price;
    this.work.set(key, total);
    return total;
  }
}
