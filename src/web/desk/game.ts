import { type Language, moment, phrase } from '../../base/phrase.ts';
import { previewOrConfirm } from '../../referee/commands/moderator/confirmations.ts';
import { titleOf } from '../../referee/commands/moderator/dossier.ts';
import {
  type DeskDetails,
  type DeskEntry,
  deskDetailsOf,
  deskEntryOf,
} from '../../referee/commands/moderator/overview.ts';
import { isQuestion } from '../../referee/commands/reading/moderator-words.ts';
import { reasonsIn } from '../../referee/game/guards.ts';
import type { Home } from '../../referee/game/home.ts';
import { readGame } from '../../referee/game/transactions.ts';
import { notice, seatNames } from '../../referee/notify/blocks.ts';
import { readerOf, voiceOf } from '../../referee/notify/readers.ts';
import { layOutNotice } from '../../report/layout/lay-out.ts';
import { Wording } from '../../report/layout/wording.ts';
import type { Block } from '../../report/letter.ts';
import { printerFor } from '../../report/print/printer.ts';
import { type Reader, renderReportFragment } from '../../report/render.ts';
import type { Voice } from '../../wording/voice.ts';
import type { Templates } from '../templates.ts';
import { type Command, commandForm, commandMenu, proposalOf } from './commands.ts';

export interface Outcome {
  readonly is: 'refused' | 'previewed' | 'outdated' | 'shown' | 'done' | 'repeated';
  readonly answer?: string;
  readonly enclosure?: string;
  readonly reasons?: readonly string[];
  /** What the button under a preview sends. */
  readonly confirmation?: Command;
}

export function isDone({ is }: Outcome): boolean {
  return is === 'done' || is === 'repeated';
}

/** One game as it stands at one request, worded in the moderator's time zone. */
export class DeskGame {
  readonly id: string;
  readonly reader: Reader;
  private readonly voice: Voice;

  constructor(
    readonly home: Home,
    private readonly templates: Templates,
    private readonly entry: DeskEntry,
    language: Language,
  ) {
    this.id = entry.id;
    this.reader = readerOf(home, entry.id, { language, timezone: entry.timezone });
    this.voice = voiceOf(this.reader);
  }

  /** As it stands after a command. */
  afresh(): DeskGame {
    const { home, templates, id, reader } = this;
    return new DeskGame(home, templates, readGame(home, id, deskEntryOf), reader.language);
  }

  /** Games that wait for the moderator come first, and finished ones last. */
  get urgency(): number {
    const { inReview, held, isOverdue, openDisputes, status } = this.entry;
    if (inReview || held || isOverdue || openDisputes.length > 0) return 2;
    return status === 'finished' ? 0 : 1;
  }

  get summary(): object {
    const { entry, voice } = this;
    const unsent = entry.silentSeats.filter((seat) => !entry.heldSeats.includes(seat));
    const held = seatNames(entry.heldSeats).map((seat) => phrase('doubt.seat-held', { seat }));
    return {
      ...entry,
      rules: this.templates.describeRules(entry.rulesId, voice.language).title,
      state: voice.say(phrase(`mod.game-${entry.status}`, { n: entry.n })),
      awaited: voice.say([...seatNames(unsent), ...held]),
      deadline: entry.deadline && voice.say(moment(entry.deadline)),
      disputes: entry.openDisputes.map((dispute) => ({ ...dispute, title: voice.say(titleOf(dispute)) })),
    };
  }

  async page(command: Command | undefined, outcome?: Outcome): Promise<object> {
    const { details, form } = readGame(this.home, this.id, (game) => ({
      details: deskDetailsOf(game),
      form: command && commandForm(game, command, this.voice),
    }));
    const { review, stamp } = details;
    return {
      game: { ...this.summary, head: outcome?.confirmation?.previewedAt ?? stamp },
      canConfirm: outcome?.confirmation !== undefined,
      ...this.worded(details),
      review: review && (await renderReportFragment(review, this.reader, { maps: this.home.config.maps })),
      menu: commandMenu(command),
      form,
      outcome,
    };
  }

  private worded({ roster, additions, disputes, stuckMail }: DeskDetails): object {
    const { voice } = this;
    return {
      roster: this.printed(roster),
      additions: additions.map(({ kind, text }, index) => ({
        number: index + 1,
        title: voice.say(phrase(`mod.draft-${kind}`, { number: index + 1 })),
        text,
      })),
      disputes: disputes.map((dispute) => ({
        ...dispute,
        title: voice.say(titleOf(dispute)),
        evidence: this.printed(dispute.evidence),
      })),
      stuckMail: stuckMail.map(({ id, recipient, queued_at }) => ({
        id,
        to: recipient,
        since: voice.say(moment(queued_at)),
      })),
    };
  }

  /** Previews a command, or carries out one whose preview still holds. */
  run(command: Command): Outcome {
    try {
      const step = previewOrConfirm(this.home, this.id, proposalOf(command, this.reader.language), command);
      if (step.is === 'repeated') return step;
      const { blocks, enclosures: [file] = [] } = step.answer;
      if (file) return { is: 'shown', enclosure: file.text };
      const answer = this.printed(blocks);
      if (isQuestion(command.verb)) return { is: 'shown', answer };
      if (step.is === 'done') return { is: 'done', answer };
      return { is: step.is, answer, confirmation: { ...command, previewedAt: step.stamp } };
    } catch (error) {
      return { is: 'refused', reasons: reasonsIn(error).map((reason) => this.voice.say(reason)) };
    }
  }

  private printed(blocks: readonly Block[]): string {
    const { sections } = layOutNotice(notice(phrase('mod.subject-act'), ...blocks), new Wording(this.reader));
    const printer = printerFor('html', this.reader.overrides);
    return sections.flatMap(({ pieces }) => pieces.map((piece) => printer.piece(piece))).join('\n');
  }
}
