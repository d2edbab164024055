/** The people of a fault run. They know only their mail, and the board from which a bot writes their orders. */

import { simpleParser } from 'mailparser';
import type { Chance } from '../../src/dice/chance.ts';
import { asLines, judgeLines } from '../../src/kit/submission/judge.ts';
import type { Home } from '../../src/referee/game/home.ts';
import { readGame } from '../../src/referee/game/transactions.ts';
import type { MailServers } from '../../test/support/mail-servers.ts';

export interface Received {
  /** The id that the referee gave it, whatever the server made of its Message-ID. */
  readonly id: string;
  readonly messageId: string;
  readonly references: readonly string[];
  readonly inReplyTo: string | undefined;
  readonly subject: string;
  readonly text: string;
}

export interface Order {
  readonly game: string;
  readonly n: number;
  readonly from: string;
  readonly seat: string;
  readonly messageId: string;
  readonly lines: readonly string[];
}

interface Posting {
  readonly raw: string;
  readonly from: string;
  readonly isJunk: boolean;
  readonly notBefore: number;
}

const LONGEST_DELAY_MS = 4000;
const JUNK_EVERY = 5;

export class Players {
  readonly orders: Order[] = [];
  readonly mischief = { duplicated: 0, delayed: 0, resentLate: 0, filedAsJunk: 0 };
  isPlaying = true;
  private readonly mailboxes = new Map<string, Received[]>();
  private readonly parsed = new Set<string>();
  private pending: Posting[] = [];

  constructor(
    private readonly home: Home,
    private readonly servers: MailServers,
    private readonly addresses: readonly string[],
    private readonly chance: Chance,
  ) {}

  get hasUnposted(): boolean {
    return this.pending.length > 0;
  }

  mailOf(address: string): readonly Received[] {
    return this.mailboxes.get(address) ?? [];
  }

  /** Reads what has come, answers each new call, and posts what is due. */
  async lookIn(): Promise<void> {
    for (const address of this.addresses) {
      for (const { name, read } of this.servers.files(address)) {
        if (this.parsed.has(name)) continue;
        this.parsed.add(name);
        const { messageId = '', inReplyTo, subject = '', text = '', ...parsed } = await simpleParser(read());
        const references = [parsed.references ?? []].flat();
        const mail = { id: references.at(-1) ?? messageId, messageId, references, inReplyTo, subject, text };
        this.mailboxes.set(address, [...this.mailOf(address), mail]);
        if (this.isPlaying) this.answer(address, mail);
      }
    }
    await this.post();
  }

  private answer(from: string, call: Received): void {
    const [, game, turn] = /^\[(.+?)\].*Your move.*\(turn (\d+)\)/i.exec(call.subject) ?? [];
    const n = Number(turn);
    if (!game || this.orders.some((order) => order.game === game && order.n === n)) return;
    const order = { game, n, from, messageId: `<${game}.${n}@players.example>`, ...this.write(game, n) };
    this.orders.push(order);

    const send = (messageId: string, delay: number, isJunk = false): void => {
      const headers = [
        `From: ${from}`,
        `Subject: Re: [${game}]`,
        `Message-ID: ${messageId}`,
        `In-Reply-To: ${call.messageId}`,
        `References: ${[...call.references, call.messageId].join(' ')}`,
      ];
      this.pending.push({
        from,
        raw: [...headers, '', ...order.lines, ''].join('\r\n'),
        isJunk,
        notBefore: performance.now() + delay,
      });
    };
    const delay = this.happens('delayed', 0.2) ? this.chance() * LONGEST_DELAY_MS : 0;
    const isJunk = this.orders.length % JUNK_EVERY === 1;
    if (isJunk) this.mischief.filedAsJunk += 1;
    send(order.messageId, delay, isJunk);
    if (this.happens('duplicated', 0.25)) send(order.messageId, this.chance() * LONGEST_DELAY_MS);
    // A player who hears nothing sends the same orders again, as a new mail. It must not land on a later turn.
    if (this.happens('resentLate', 0.1))
      send(`<again.${order.messageId.slice(1)}`, delay + this.chance() * LONGEST_DELAY_MS);
  }

  private happens(kind: keyof Players['mischief'], likelihood: number): boolean {
    const does = this.chance() < likelihood;
    if (does) this.mischief[kind] += 1;
    return does;
  }

  /** The salt line makes each turn's text unlike any other's. */
  private write(id: string, n: number): Pick<Order, 'seat' | 'lines'> {
    return readGame(this.home, id, ({ rules, position, dueSeats: [seat = ''] }) => {
      const texts = rules.bot(rules.view(position, [seat]), seat, this.chance);
      const { turn } = judgeLines(rules, position, seat, asLines(texts));
      return { seat, lines: [...turn.map((line) => line.text), `salt ${id} ${n}`] };
    });
  }

  /** Like a sender's own mail server, it keeps what it can't deliver, and keeps the order of what it has. */
  private async post(): Promise<void> {
    for (const posting of this.pending.filter(({ notBefore }) => notBefore <= performance.now())) {
      try {
        await this.servers.post(posting.raw, posting);
      } catch {
        return;
      }
      this.pending = this.pending.filter((other) => other !== posting);
    }
  }
}
