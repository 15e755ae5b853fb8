// A stand-in for a payment service.
let lastReceipt = 1000;

export const bank = {
  // Charges the customer's card. It takes half a
  // second, and resolves with a receipt number.
  async charge(amount) {
    await new Promise((done) => setTimeout(done, 500));
    return `R-${++lastReceipt}`;
  },
};
