/** What the two Axis & Allies games alone share, in the folders that a game has. */

export * from './bot/staff.ts';
export * from './odds/effort.ts';
export * from './odds/hit-chances.ts';
export * from './orders/check.ts';
export * from './orders/links.ts';
export * from './orders/places.ts';
export * from './orders/travel.ts';
export * from './orders/units.ts';
export * from './position/faults.ts';
export * from './position/read.ts';
export * from './position/situation.ts';
export * from './reports/account.ts';
export * from './reports/logs.ts';
export * from './reports/primer.ts';
export * from './reports/sheets.ts';
export * from './rules/due.ts';
export * from './rules/liberation.ts';
export * from './rules/losses.ts';
export * from './rules/refusals.ts';
export * from './rules/routes.ts';
export * from './rules/volley.ts';
export * from './world/cargo.ts';
export * from './world/chart.ts';
export * from './world/faults.ts';
export * from './world/scenario.ts';
export * from './world/world.ts';
