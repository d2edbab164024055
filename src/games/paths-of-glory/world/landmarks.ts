/** The cards, spaces and numbers that the rules single out. */

export const STACKING_LIMIT = 3;
export const HAND_SIZE = 8;
export const ROUNDS_IN_TURN = 6;

export const CARDS = {
  gunsOfAugust: 'cp01',
  raceToTheSea: 'cp08',
  oberOst: 'cp11',
  placeOfExecution: 'cp26',
  hoffmann: 'cp37',
  brestLitovsk: 'cp45',
  frenchMutiny: 'cp47',
  fallOfTheTsar: 'cp52',
  bolshevikRevolution: 'cp53',
  hindenburg: 'cp54',
  salonika: 'ap30',
  theyShallNotPass: 'ap39',
  sinaiPipeline: 'ap49',
  allenby: 'ap50',
  overThere: 'ap55',
} as const;

export const ENTRENCH_CARDS: readonly string[] = ['ap12', 'cp06'];
export const SPY_CARDS: readonly string[] = ['ap23', 'cp17'];
export const US_ARMY_CARDS: readonly string[] = ['ap43', 'ap47'];
/** Romania and Italy (A2). */
export const WAVERING_CARDS: readonly string[] = ['ap16', 'ap17'];

export const CHANNEL_COAST: readonly string[] = ['amiens', 'calais', 'ostend'];
export const BRITISH_SECTOR: readonly string[] = ['antwerp', ...CHANNEL_COAST];
/** By nation. */
export const WESTERN_FRONT: readonly (string | null)[] = ['fr', 'be', 'ge'];

/** A scenario must have these, since some rule looks them up. */
export const NAMED_SPACES: readonly string[] = [
  'arabia',
  'calais',
  'cetinje',
  'gallipoli',
  'nis',
  'orleans',
  'paris',
  'rome',
  'salonika',
  'sedan',
  'taranto',
];
export const NAMED_NATIONS: readonly string[] = ['ah', 'br', 'fr', 'ge', 'it', 'ru', 'tu'];
