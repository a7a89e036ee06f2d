// The route in the address bar, which is what Back, Forward and a reload go by.

/** Browsers refuse an address that changes much more often than this. */
const MOST_CHANGES = 40;
const PERIOD_MS = 10_000;

/** @type {number[]} */
let changes = [];
let timer = 0;
let isPushDue = false;
/** The address changes a moment before the browser says so, and must not be overwritten meanwhile. */
let known = currentRoute();

export function currentRoute() {
  return location.hash.slice(1) || "/";
}

/**
 * @param {string} route
 * @param {boolean} isNewPlace whether Back should lead to the present one
 */
export function showRoute(route, isNewPlace) {
  clearTimeout(timer);
  isPushDue ||= isNewPlace;
  const now = performance.now();
  changes = changes.filter((time) => time > now - PERIOD_MS);
  const write = () => {
    if (route !== known && known === currentRoute()) {
      changes.push(performance.now());
      history[isPushDue ? "pushState" : "replaceState"](null, "", `#${route}`);
      known = currentRoute();
    }
    isPushDue = false;
  };
  if (changes.length < MOST_CHANGES) write();
  else timer = setTimeout(write, PERIOD_MS / MOST_CHANGES);
}

/** @param {() => void} listener is called when the user has gone to another route */
export function onNavigation(listener) {
  addEventListener("hashchange", () => {
    clearTimeout(timer);
    [isPushDue, known] = [false, currentRoute()];
    listener();
  });
}

/**
 * `route` with `values` set. Those that are empty are taken away.
 * @param {string} route
 * @param {Record<string, string | false>} values
 */
export function routeWith(route, values) {
  const [path, query = ""] = route.split("?");
  const kept = query.split("&").filter((pair) => pair && !((pair.split("=")[0] ?? "") in values));
  const given = Object.entries(values).filter(([, value]) => value);
  return `${path}?${[...kept, ...given.map(([key, it]) => `${key}=${encodeURIComponent(it)}`)].join("&")}`;
}

/** @param {string} route */
export function go(route) {
  location.hash = route;
}
