// A method throws this when its params are wrong.
export class InvalidParams extends Error {}

function numbers(params) {
  if (Array.isArray(params) && params.every(Number.isFinite))
    return params;
  throw new InvalidParams('Send a list of numbers.');
}

// Each method takes `params`, and returns its result.
export const methods = new Map();

methods.set('subtract', (params) => {
  const [a, b] = numbers(params);
  return a - b;
});

methods.set('sum', (params) =>
  numbers(params).reduce((a, b) => a + b, 0),
);

methods.set('wait', async (params) => {
  const [ms] = numbers(params);
  await new Promise((resolve) => setTimeout(resolve, ms));
  return `Waited ${ms} ms`;
});

const lines = [];
methods.set('log', (params) => lines.push(params));

// This one always crashes.
methods.set('get_report', async () => {
  throw new Error('Wrong password for admin@db-7');
});
