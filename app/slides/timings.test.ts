import { expect, test } from 'vitest';
import { checkTimings } from './timings';

const pieces = (...all: number[]) => all.map((minutes, index) => ({ title: `Slide ${index + 1}`, minutes }));

test('tenths add up as they do on paper', () => {
  expect(() => checkTimings('Talk', 0.3, pieces(0.1, 0.2))).not.toThrow();
});

test('a wrong sum names both figures', () => {
  expect(() => checkTimings('Talk', 5, pieces(2, 2.5))).toThrow(
    'Talk promises 5 minutes, but adds up to 4.5.',
  );
});

test.each([0, -1, NaN, undefined, '2'])('%s is not a timing', (minutes) => {
  expect(() => checkTimings('Talk', 2, pieces(2, minutes as number))).toThrow('"Slide 2" needs a number');
});
