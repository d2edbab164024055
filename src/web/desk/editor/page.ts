/** The map page of the desk. Its forms come to the lines of a typed edit, which is then previewed like any other. */

import { z } from 'zod';
import { isRecord } from '../../../base/collections.ts';
import { phrase } from '../../../base/phrase.ts';
import type { DeskScene } from '../../../browser/protocol/scenes.ts';
import { MAP_WORDS } from '../../../browser/protocol/words.ts';
import { differences, worthTelling } from '../../../ledger/changes.ts';
import { editablePosition, moderatorsView } from '../../../referee/commands/moderator/mending.ts';
import { reasonsIn } from '../../../referee/game/guards.ts';
import { readGame } from '../../../referee/game/transactions.ts';
import { voiceOf } from '../../../referee/notify/readers.ts';
import { applyChange, readChanges, writeChanges } from '../../../referee/play/mending/typed-changes.ts';
import { wordsOf } from '../../../report/board/page.ts';
import { spacesOf } from '../../../report/board/spaces.ts';
import { FieldWords } from '../../../wording/fields.ts';
import { capitalised } from '../../../wording/message.ts';
import { type Command, commandSchema } from '../commands.ts';
import { type DeskGame, isDone, type Outcome } from '../game.ts';
import { Controls, type Option } from './controls.ts';
import { type Subject, Subjects } from './subjects.ts';

/** A confirmation has a `verb`. Otherwise `text` holds the changes made on earlier forms, and the rest are this one's fields. */
export const editorFormSchema = z.looseObject({
  ...commandSchema.shape,
  verb: z.literal('edit').optional(),
  /** Names the position that the form was drawn from. */
  basis: z.string().optional(),
  step: z.enum(['open', 'preview']).default('open'),
  next: z.string().optional(),
});
type EditorForm = z.output<typeof editorFormSchema>;

/** `open` is the subject whose form was drawn, or is asked for. */
export function editorPage(desk: DeskGame, open: string | undefined, form: EditorForm | undefined): object {
  const outcome = form?.verb && desk.run(commandSchema.parse(form));
  const game = desk.afresh();
  try {
    const values = new Editor(game).answer(open, outcome && isDone(outcome) ? undefined : form, outcome);
    return { game: game.summary, ...values };
  } catch (error) {
    return { game: game.summary, outcome, closed: reasonsIn(error).map((reason) => voiceOf(game.reader).say(reason)) };
  }
}

class Editor {
  private readonly start: ReturnType<typeof editablePosition>;
  private readonly controls: Controls;

  /** Throws `RequestRefused` where the position can't be edited. */
  constructor(private readonly game: DeskGame) {
    this.start = readGame(game.home, game.id, editablePosition);
    this.controls = new Controls(new FieldWords(this.start.rules.names, game.home.overrides), voiceOf(game.reader));
  }

  answer(open: string | undefined, form: EditorForm | undefined, confirmed: Outcome | undefined): object {
    const { position, basis } = this.start;
    // Fields that were drawn from another position would undo whatever has happened since.
    const hasMoved = form !== undefined && !form.verb && form.basis !== basis;
    if (!form || hasMoved) return { ...this.draw(position, open), hasMoved, outcome: confirmed };
    const { reason, step, next } = form;
    const earlier = readChanges(form.text).reduce(applyChange, position);
    const edited = form.verb ? earlier : this.read(earlier, open, form);
    const command = commandSchema.parse({ verb: 'edit', text: writeChanges(position, edited), reason });
    const outcome = confirmed ?? (step === 'preview' ? this.preview(command) : undefined);
    return { ...this.draw(edited, (step === 'open' && next) || open), reason, outcome };
  }

  private preview(command: Command): Outcome {
    if (command.text !== '') return this.game.run(command);
    return { is: 'refused', reasons: [this.controls.voice.say(phrase('web.editor-unchanged'))] };
  }

  private read(position: unknown, open: string | undefined, form: EditorForm): unknown {
    const { subjects, subject } = this.subjectsIn(position, open);
    const parts = subject ? subjects.partsOf(subject) : [];
    return parts.reduce((each, part) => part.write(each, form), isRecord(position) ? position : {});
  }

  private draw(position: unknown, open: string | undefined): object {
    const { controls, start } = this;
    const { voice, words } = controls;
    const { subjects, subject } = this.subjectsIn(position, open);
    const optionOf = ({ id, label }: Subject): Option => ({
      id,
      label: capitalised(voice.say(label)),
      isChosen: id === subject?.id,
    });
    return {
      basis: start.basis,
      text: writeChanges(start.position, position),
      changes: worthTelling(differences(start.position, position)).map((change) => voice.say(words.change(change))),
      onMap: controls.sorted(subjects.onMap.map(optionOf)),
      offMap: subjects.offMap.map(optionOf),
      opened: subject && { ...optionOf(subject), parts: subjects.partsOf(subject).map(({ view }) => view) },
    };
  }

  private subjectsIn(position: unknown, open: string | undefined): { subjects: Subjects; subject?: Subject } {
    const subjects = new Subjects(this.start.rules, isRecord(position) ? position : {}, this.controls);
    return { subjects, subject: [...subjects.onMap, ...subjects.offMap].find(({ id }) => id === open) };
  }
}

/** The board as it stands, and as the moderator may know it. Nothing for a game with no map. */
export async function sceneOf({ home, id, reader }: DeskGame): Promise<DeskScene | undefined> {
  const voice = voiceOf(reader);
  const { rulebook, view } = readGame(home, id, (game) => ({ rulebook: game.rulebook, view: moderatorsView(game) }));
  const { drawWholeBoard } = await import('../../../report/map/whole-board.ts');
  const picture = drawWholeBoard({ ...rulebook, state: rulebook.rules.mapState(view), moves: [], battles: [], voice });
  return picture && { picture, spaces: spacesOf(rulebook, view, voice), words: wordsOf(MAP_WORDS, voice) };
}
