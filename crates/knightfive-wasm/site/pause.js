// How a job lets the worker see to its requests, with no second thread and no shared memory.
// The WebAssembly calls `pause` fifty times a second.

/** Where a browser has JavaScript Promise Integration, WebAssembly can wait for a promise. */
const jspi =
  /** @type {{ Suspending: new (wait: () => Promise<number>) => unknown, promising: (run: () => void) => () => Promise<void> }} */ (
    /** @type {unknown} */ (WebAssembly)
  );

export const pausing = {
  /** Without that, a job is broken off once the page has revoked this address, and run again later. */
  flag: "",
  /** Sends what the job has found so far. */
  report: () => {},
  /** Ends once every request so far is handled. */
  drain: async () => {},
};

const channel = new MessageChannel();

/** Lets the messages that are waiting arrive. A timer would rest for milliseconds. */
export function nextTask() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

async function suspend() {
  await nextTask();
  await pausing.drain();
  pausing.report();
  return 0;
}

function checkFlag() {
  pausing.report();
  try {
    const request = new XMLHttpRequest();
    request.open("GET", pausing.flag, false);
    request.send();
    return request.status === 200 ? 0 : 1;
  } catch {
    return 1;
  }
}

/** @type {unknown} */
export let pause = checkFlag;

/** Call it before the WebAssembly is started. */
export function useSuspending() {
  pause = new jspi.Suspending(suspend);
}

/** @param {() => void} run an export of the WebAssembly that may call `pause` */
export function callPausable(run) {
  return pause === checkFlag ? run() : jspi.promising(run)();
}
