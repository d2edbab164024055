/** The page's requests to the referee. */

import type * as z from 'zod/mini';
import type { Adviser } from '../drafting/advice.ts';
import type { Draft } from '../drafting/draft.ts';
import type { Online } from '../protocol/board.ts';
import { type Menu, menuSchema } from '../protocol/offers.ts';
import {
  type Check,
  checkSchema,
  type DraftRequest,
  type Opened,
  openedSchema,
  type Receipt,
  type Refusal,
  receiptSchema,
  refusalSchema,
} from '../protocol/requests.ts';

const LONGEST_WAIT = 60_000;

export class Refused extends Error {
  constructor(
    readonly why: Refusal['why'] | 'unreachable',
    message: string,
  ) {
    super(message);
  }
}

export type Message = Pick<DraftRequest, 'turn' | 'seat' | 'text'> & { readonly id: string };

export class Connection implements Adviser {
  /** Kept only for as long as the page is open. */
  password: string | undefined;
  /** Told when a refusal shows that the board on the page is no longer the game's. */
  onStale = (): void => {};

  constructor(private readonly setup: Online) {}

  open(known: string | undefined): Promise<Opened> {
    return this.ask('open', { known }, openedSchema);
  }

  check(seat: string, { turn, text }: Draft): Promise<Check> {
    return this.ask('check', { seat, turn, text }, checkSchema);
  }

  menu(seat: string, { turn, text }: Draft): Promise<Menu> {
    return this.ask('menu', { seat, turn, text }, menuSchema);
  }

  async send(message: Message): Promise<Receipt> {
    const receipt = await this.ask('send', message, receiptSchema);
    if (receipt.ticket) history.replaceState(null, '', `#${receipt.ticket}`);
    return receipt;
  }

  private async ask<T>(name: string, request: object, schema: z.ZodMiniType<T>): Promise<T> {
    const { address, words, ticket = location.hash.slice(1) } = this.setup;
    const body = JSON.stringify({ ...request, ticket, password: this.password });
    const headers = { 'Content-Type': 'application/json' };
    const answer: unknown = await fetch(address + name, {
      method: 'POST',
      headers,
      body,
      signal: AbortSignal.timeout(LONGEST_WAIT),
    })
      .then((response) => response.json())
      .catch(() => undefined);
    const refusal = refusalSchema.safeParse(answer).data;
    if (refusal && name !== 'open' && refusal.why !== 'busy' && refusal.why !== 'request') this.onStale();
    if (refusal) throw new Refused(refusal.why, refusal.message);
    const { data } = schema.safeParse(answer);
    if (data === undefined) throw new Refused('unreachable', words.unreachable);
    return data;
  }
}
