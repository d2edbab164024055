import { type Language, moment, phrase } from '../base/phrase.ts';
import { moderateDirectly } from '../referee/commands/moderator/acts.ts';
import { type DeskEntry, deskDetailsOf, deskEntryOf } from '../referee/commands/moderator/overview.ts';
import { reasonsIn } from '../referee/game/guards.ts';
import type { Home } from '../referee/game/home.ts';
import { readGame } from '../referee/game/transactions.ts';
import { notice, seatNames } from '../referee/notify/blocks.ts';
import { readerOf, voiceOf } from '../referee/notify/readers.ts';
import { layOutNotice } from '../report/layout/lay-out.ts';
import { Wording } from '../report/layout/wording.ts';
import type { Block } from '../report/letter.ts';
import { printerFor } from '../report/print/printer.ts';
import { type Reader, renderReportFragment } from '../report/render.ts';
import { type Command, commandForm, commandMenu, requestOf } from './desk-commands.ts';
import type { Templates } from './templates.ts';

interface Outcome {
  readonly is: 'refused' | 'previewed' | 'outdated' | 'shown' | 'done';
  readonly answer?: string;
  readonly enclosure?: string;
  readonly reasons?: readonly string[];
}

/** One game as it stands at one request, worded in the moderator's time zone. */
export class DeskGame {
  private readonly reader: Reader;

  constructor(
    private readonly home: Home,
    private readonly templates: Templates,
    private readonly entry: DeskEntry,
    language: Language,
  ) {
    this.reader = readerOf(home, entry.id, { language, timezone: entry.timezone });
  }

  /** As it stands after a command. */
  afresh(): DeskGame {
    const { home, templates, entry, reader } = this;
    return new DeskGame(home, templates, readGame(home, entry.id, deskEntryOf), reader.language);
  }

  /** Games that wait for the moderator come first, and finished ones last. */
  get urgency(): number {
    const { inReview, held, isOverdue, openDisputes, status } = this.entry;
    if (inReview || held || isOverdue || openDisputes.length > 0) return 2;
    return status === 'finished' ? 0 : 1;
  }

  get summary(): object {
    const { entry } = this;
    const voice = voiceOf(this.reader);
    const unsent = entry.silentSeats.filter((seat) => !entry.heldSeats.includes(seat));
    const held = seatNames(entry.heldSeats).map((seat) => phrase('doubt.seat-held', { seat }));
    return {
      ...entry,
      rules: this.templates.describeRules(entry.rulesId, voice.language).title,
      state: voice.say(phrase(`mod.game-${entry.status}`, { n: entry.n })),
      awaited: voice.say([...seatNames(unsent), ...held]),
      deadline: entry.deadline && voice.say(moment(entry.deadline)),
      disputes: entry.openDisputes.map(({ number, n, seats, objection }) => ({
        number,
        objection,
        title: voice.say(phrase('table.dispute-filed', { who: seatNames(seats), number, n })),
      })),
    };
  }

  async page(command: Command | undefined, outcome?: Outcome): Promise<object> {
    const { roster, review } = readGame(this.home, this.entry.id, deskDetailsOf);
    return {
      game: this.summary,
      roster: this.printed(roster),
      review: review && (await renderReportFragment(review, this.reader, { maps: this.home.config.maps })),
      menu: commandMenu(command),
      form: command && commandForm(command),
      canConfirm: outcome?.is === 'previewed' || outcome?.is === 'outdated',
      outcome,
    };
  }

  /** Acts only on the game that was previewed, so a second click or a reloaded page can't void a second turn. */
  run(command: Command): Outcome {
    const isConfirmed = command.previewedAt === this.entry.head;
    const request = { ...requestOf(command, !isConfirmed), language: this.reader.language };
    try {
      const { blocks, enclosures } = moderateDirectly(this.home, this.entry.id, request);
      if (command.verb === 'show') return { is: 'shown', enclosure: enclosures?.[0]?.text };
      const answer = this.printed(blocks);
      if (isConfirmed) return { is: 'done', answer };
      return { is: command.previewedAt === undefined ? 'previewed' : 'outdated', answer };
    } catch (error) {
      return { is: 'refused', reasons: reasonsIn(error).map((reason) => voiceOf(this.reader).say(reason)) };
    }
  }

  private printed(blocks: readonly Block[]): string {
    const { sections } = layOutNotice(notice(phrase('mod.subject-act'), ...blocks), new Wording(this.reader));
    const printer = printerFor('html', this.reader.overrides);
    return sections.flatMap(({ pieces }) => pieces.map((piece) => printer.piece(piece))).join('\n');
  }
}
