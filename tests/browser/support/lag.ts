/** The longest delay to add, in milliseconds. None is added unless LAG is set. */
export const longestLag = Number(process.env.LAG ?? 0);

/** Runs in the page: holds up each transaction, and each message to a worker, for a random time. */
function lagInPage(longest) {
  // These are taken before a test can replace the clock or seed chance.
  const now = performance.now.bind(performance);
  const [random, later] = [Math.random, setTimeout.bind(window)];

  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (stores, ...rest) {
    const inTheWay = transaction.call(this, stores, 'readwrite').objectStore([stores].flat()[0]);
    const until = now() + random() ** 2 * longest;
    const stay = () => now() < until && (inTheWay.count(0).onsuccess = stay);
    stay();
    return transaction.call(this, stores, ...rest);
  };

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    this.sent = Promise.resolve(this.sent)
      .then(() => new Promise((resolve) => later(resolve, random() * longest)))
      .then(() => postMessage.apply(this, message));
  };
}

export async function addLag(context) {
  if (longestLag > 0) await context.addInitScript(lagInPage, longestLag);
}

export const withLag = (serve) =>
  longestLag > 0
    ? (...exchange) => setTimeout(serve, Math.random() * longestLag, ...exchange)
    : serve;
