/** The order of a battle's blows and choices (C3 to C9), as tasks of the combat's agenda. */

import type { Step } from '../../../../kit/index.ts';
import { Agenda, type Dice, ScriptError } from '../../../../kit/index.ts';
import type { Force, Power } from '../../world/pieces.ts';
import type { Task, TaskOf } from '../../world/written-combat.ts';
import type { Order } from '../order.ts';
import { ofType } from '../piece.ts';
import type { Battle, BattleResult, Fighting } from './battle.ts';
import { hasDestroyer, OPPONENT, ROLES } from './fire.ts';
import { choosingLosses } from './losses.ts';
import { retreating } from './retreating.ts';
import { submerging } from './submerging.ts';
import { hitsIn, plainHits } from './toll.ts';

/** Fair dice never come near this. A case's script of endless misses does. */
const MOST_ROUNDS = 500;

const ROUND = (['submerge', 'surprise', 'fire', 'retreat', 'round'] as const).map((task) => ({ task }));

/** A3, C3: the shots before the first round. */
export function openFire({ battle, agenda }: Fighting, by: Power, bombarding: Force, dice: Dice): void {
  battle.bombard(by, bombarding, dice);
  const hits = { attack: battle.fireAntiAircraft(dice), defence: plainHits(0) };
  agenda.unshift({ task: 'round' });
  if (hitsIn(hits.attack) > 0) agenda.unshift({ task: 'losses', hits, isAntiAircraft: true });
}

const round: Step<Fighting, Task> = {
  run({ battle, agenda }) {
    const { state, sides } = battle;
    battle.destroyDefenceless();
    if (battle.isOver) return;
    state.round += 1;
    if (state.round > MOST_ROUNDS)
      throw new ScriptError(`the battle in ${state.place} never ends; give it a die that hits`);
    // C6
    state.unhunted = ROLES.filter((role) => !hasDestroyer(sides[OPPONENT[role]]));
    const dives = state.unhunted.includes('attack') && state.round > (state.tactics.diveAfter ?? MOST_ROUNDS);
    if (dives) battle.submerge('attack', ofType(sides.attack, 'submarine'));
    agenda.unshift(...ROUND);
  },
};

const surprise: Step<Fighting, Task> = {
  run(fighting, _, dice) {
    const { battle } = fighting;
    if (battle.isOver) return;
    // C9: with no hope and no way back, there is nothing to throw for.
    if (battle.isHelpless && battle.state.tactics.ways.length === 0) battle.retreat(undefined);
    else exchange(fighting, 'surprise', dice);
  },
};

const fire: Step<Fighting, Task> = {
  run(fighting, _, dice) {
    if (!fighting.battle.isOver) exchange(fighting, 'combat', dice);
  },
};

/** Both sides throw, and then both take their losses (C4, C6). */
function exchange({ battle, agenda }: Fighting, kind: 'surprise' | 'combat', dice: Dice): void {
  const defence = battle.volley(kind, 'attack', dice);
  const attack = battle.volley(kind, 'defence', dice);
  if (kind === 'combat') {
    defence.nothing += battle.state.shellHits;
    battle.state.shellHits = 0;
  }
  if (hitsIn(attack) + hitsIn(defence) > 0) agenda.unshift({ task: 'losses', hits: { attack, defence } });
}

export const BATTLE_TASKS = {
  round,
  submerge: submerging,
  surprise,
  fire,
  losses: choosingLosses,
  retreat: retreating,
};

const BATTLE = new Agenda<Fighting, Fighting, TaskOf<keyof typeof BATTLE_TASKS>, Order>(BATTLE_TASKS);

/** For odds: fights a battle from these of its tasks on. Every question takes its default. */
export function fightOut(battle: Battle, tasks: readonly Task[], dice: Dice): BattleResult {
  const fighting = {
    battle,
    agenda: tasks.filter((task): task is TaskOf<keyof typeof BATTLE_TASKS> => task.task in BATTLE_TASKS),
  };
  BATTLE.run(fighting, fighting, dice, false);
  return battle.result;
}
