/**
 * A resolution that can stop for a question and go on in a later one. What is still to be done is a list of tasks,
 * which the game keeps in its position. So dice already thrown stay thrown, and those after a question can't be foreseen.
 */

import type { Dice } from '../../dice/dice.ts';
import type { Due, Remark, Seat, Submissions } from '../contract.ts';

/** Plain JSON. `task` names its step or decision, and a game adds whatever else that needs. */
export interface Task {
  readonly task: string;
}

/** Whatever keeps the tasks, first to last: a combat, or a whole position. A step may change the list. */
export interface HasAgenda<Item extends Task> {
  agenda: Item[];
}

/** A task that needs nobody's word. */
export interface Step<Draft, Item> {
  run(draft: Draft, task: Item, dice: Dice): void;
}

/** A task that is some seats' choice. It has no dice, so a check can try an answer on a draft. */
export interface Decision<Situation, Draft, Item, Order> {
  /** Who must be asked: nobody, where standing orders settle it or there is nothing to choose. */
  asks(draft: Draft, task: Item): readonly Seat[];
  question(situation: Situation, task: Item, seat: Seat): Pick<Due, 'task' | 'fallback'>;
  /** Makes the choice, and gives the answers' refusals. A seat with no answer gets its standing orders or the default. */
  decide(draft: Draft, task: Item, answers: Submissions<Order>): readonly Remark[];
}

type Handler<Situation, Draft, Item, Order> = Step<Draft, Item> | Decision<Situation, Draft, Item, Order>;

export class Agenda<Situation, Draft extends Situation, Item extends Task, Order> {
  constructor(private readonly handlers: Readonly<Record<Item['task'], Handler<Situation, Draft, Item, Order>>>) {}

  /**
   * Works through the tasks, and gives the seats to ask where it stops at a question. That task then stays first.
   * Unless it `mayAsk`, every question takes its default.
   */
  run(draft: Draft, holder: HasAgenda<Item>, dice: Dice, mayAsk = true): readonly Seat[] {
    for (let task = holder.agenda[0]; task; task = holder.agenda[0]) {
      const handler = this.handlerOf(task);
      const asked = mayAsk && 'asks' in handler ? handler.asks(draft, task) : [];
      if (asked.length > 0) return asked;
      holder.agenda.shift();
      if ('run' in handler) handler.run(draft, task, dice);
      else handler.decide(draft, task, {});
    }
    return [];
  }

  /** The open question. `asked` is what `run` gave, since a standing order that comes later doesn't take it back. */
  due(situation: Situation, holder: HasAgenda<Item>, asked: readonly Seat[]): Due[] {
    const [task, decision] = this.openQuestion(holder);
    return asked.map((seat) => ({ seat, ...decision.question(situation, task, seat), question: true }));
  }

  /** Settles the open question, and gives the answers' refusals. */
  answer(draft: Draft, holder: HasAgenda<Item>, answers: Submissions<Order>): readonly Remark[] {
    const [task, decision] = this.openQuestion(holder);
    holder.agenda.shift();
    return decision.decide(draft, task, answers);
  }

  private openQuestion({ agenda: [task] }: HasAgenda<Item>): [Item, Decision<Situation, Draft, Item, Order>] {
    const handler = task && this.handlerOf(task);
    if (!task || !handler || 'run' in handler) throw new RangeError('No question is open');
    return [task, handler];
  }

  private handlerOf({ task }: Item): Handler<Situation, Draft, Item, Order> {
    return this.handlers[task as Item['task']];
  }
}
