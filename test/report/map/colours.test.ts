import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shipped } from '../../../src/files/package-root.ts';
import { channelsOf, MINOR_STATE, NEUTRAL_LAND, PALETTE, SEA, tinted } from '../../../src/report/map/colours.ts';
import { shippedScenario } from '../../../src/rule-sets/scenarios.ts';

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
const SIGHTS = {
  normal: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};
const TO_XYZ = [
  [0.4339, 0.3762, 0.1899],
  [0.2126, 0.7152, 0.0722],
  [0.0177, 0.1095, 0.8728],
];
const LEAST_DIFFERENCE = 12;

const times = (matrix, vector) => matrix.map((row) => row.reduce((sum, cell, index) => sum + cell * vector[index], 0));

function labOf(colour, sight) {
  const linear = channelsOf(colour).map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  const [x, y, z] = times(TO_XYZ, times(sight, linear)).map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

function confusions(colours) {
  const grounds = [...new Set(colours)].map(tinted).concat(NEUTRAL_LAND, SEA);
  const pairs = grounds.flatMap((colour, index) => grounds.slice(0, index).map((other) => [colour, other]));
  return Object.entries(SIGHTS).flatMap(([name, sight]) =>
    pairs.flatMap((pair) => {
      const [a, b] = pair.map((colour) => labOf(colour, sight));
      const difference = Math.hypot(...a.map((value, index) => value - b[index]));
      return difference < LEAST_DIFFERENCE
        ? [`${pair.join(' and ')} differ by ${difference.toFixed(1)} in ${name}`]
        : [];
    }),
  );
}

test('the measure finds a red and a green that a colour-blind reader confuses', () => {
  expect(confusions(['#c8553d', '#5f8f3a']).join()).toMatch(/deuteranopia/);
});

test('the first eight colours of the palette stay apart for colour-blind readers', () => {
  expect(confusions(PALETTE.slice(0, 8))).toEqual([]);
});

test.each(readdirSync(shipped('config', 'scenarios')))('so do the first eight colours of %s', (id) => {
  const holders = Object.values(shippedScenario(id).drawing?.holders ?? {});
  expect(confusions(holders.slice(0, 8).map(({ colour }) => colour ?? MINOR_STATE))).toEqual([]);
});

test('so do the nine powers of Global 1940, and the Dutch', () => {
  const { neutral, ...holders } = shippedScenario('aa1940', 'global').drawing.holders;
  expect(Object.keys(holders)).toHaveLength(10);
  expect(confusions(Object.values(holders).map(({ colour }) => colour))).toEqual([]);
});
