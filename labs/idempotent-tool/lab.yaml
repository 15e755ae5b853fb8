title: Charge once when a call is retried
summary: Remember each payment’s ID, so that a retry gets the first receipt and not a second charge.
lesson: resilience
track: design
place: 3
text: |
  Your tool charges a card, but the connection breaks before the reply arrives. The client can’t tell whether the call worked, so it retries. The customer pays twice.

  > Charge once for each `paymentId`, and answer a retry with the first receipt.

  The client sends the same `paymentId` in each retry. A tool that’s safe to repeat like this is called idempotent.

  Keep the payments in a `Map`, outside `createServer`, because the SDK calls that function for every request.

  A retry can also arrive while the bank is still working. So store the promise straight away, and await it afterwards:

  ```
  payments.set(
    paymentId,
    bank.charge(amount),
  );
  ```
completions:
  bank.charge: Charges the card, and resolves with a receipt number
  payments.has: Whether the Map has this key
  payments.get: The value for this key
  payments.set: Stores a value under a key
hints:
  - Add `const payments = new Map();` below the imports.
  - Run the example’s `payments.set` only if `!payments.has(paymentId)`.
  - Then every call, first or not, can use `const receipt = await payments.get(paymentId);`.
moral: Now the client can retry as often as it likes. A real server keeps these IDs in its database, so that they survive a restart and every copy of the server sees them.
