/** What the two Axis & Allies games alone share. */

export * from './cargo.ts';
export * from './chart.ts';
export * from './hit-chances.ts';
export * from './liberation.ts';
export * from './losses.ts';
export * from './open-account.ts';
export * from './orders/links.ts';
export * from './orders/places.ts';
export * from './orders/units.ts';
export * from './report-parts.ts';
export * from './routes.ts';
export * from './scenario-parts.ts';
export * from './tables.ts';
export * from './volley.ts';
