/**
 * One poll for all of the browser's matches, however many tabs are open: a browser has only six
 * connections to a host. The tab that was used last leads: it polls, and tells the others. They
 * agree on it by messages, since plain HTTP has no Web Locks, and some phones no shared workers.
 */

/** @import { Schemas } from "../api.js" */
import { call, Trouble } from "../api.js";
import { keepSummaries, keptMatches, watchMatches } from "../kept/matches.js";
import { randomId } from "../kept/storage.js";
import { Job, sleep } from "../time.js";
import { notifyOfTurn } from "./notifications.js";

/** @typedef {{ game: string, match: string, token?: string }} Wanted */
/** @typedef {Required<Omit<Schemas["MatchSummary"], "problem">>} Standing */
/** @typedef {Standing | { problem: Partial<Schemas["Problem"]> }} Entry */
/** @typedef {{ wanted: Wanted, entry: Entry }} Report */
/**
 * @typedef {{ type: "leading", tab: string, since: number }
 *   | { type: "leaving" }
 *   | { type: "showing", tab: string, wanted: Wanted | null }
 *   | { type: "reports", reports: Report[] }} Message
 */

const POLL = new URL("../../v1/matches/poll", import.meta.url);
const [WAIT_SECONDS, MAX_MATCHES] = [25, 200];
// In milliseconds. The rest is for a service that cannot hold requests.
const [HEARTBEAT, MAX_SILENCE, MIN_REST] = [5000, 15_000, 1000];
// For so long after its end, a match is watched for a rematch.
const REMATCH_WATCH = 14 * 86_400_000;

const channel = new BroadcastChannel(`iudex ${POLL}`);
const tab = randomId();
let leader = { tab: "", since: 0 };
let timer = 0;

/** @type {{ wanted: Wanted, hear: (entry: Entry) => void } | null} This tab's match. */
let shown = null;

// What only the leader needs.
const polling = new Job();
/** @type {Map<string, Wanted | null>} By tab. These need not be among the kept ones. */
const shownElsewhere = new Map();
/** @type {Map<string, Entry>} By `keyOf`. */
const latest = new Map();
let polled = "";

/** @param {Wanted} wanted */
const keyOf = ({ match, token = "" }) => `${match} ${token}`;

/** @param {Message} message */
const tell = (message) => channel.postMessage(message);

export function startPolling() {
  channel.addEventListener("message", ({ data }) => receive(data));
  watchMatches(updatePoll);
  // A phone puts hidden tabs to sleep, so the one in front has to lead.
  document.addEventListener("visibilitychange", () => document.hidden || lead());
  addEventListener("focus", () => leader.tab === tab || lead());
  addEventListener("pageshow", ({ persisted }) => persisted && lead());
  addEventListener("pagehide", () => leader.tab === tab && tell({ type: "leaving" }));
  lead();
}

/**
 * Has this tab told of its match, at once and whenever any match changes.
 * @param {Wanted} wanted
 * @param {(entry: Entry) => void} hear
 */
export function follow(wanted, hear) {
  shown = { wanted, hear };
  lead();
}

export function stopFollowing() {
  shown = null;
}

function lead() {
  leader = { tab, since: Math.max(Date.now(), leader.since + 1) };
  shownElsewhere.clear();
  latest.clear();
  polled = "";
  beat();
  updatePoll();
}

function beat() {
  tell({ type: "leading", ...leader });
  clearTimeout(timer);
  timer = setTimeout(beat, HEARTBEAT);
}

/** @param {Message} message */
function receive(message) {
  if (message.type === "reports") pass(message.reports);
  else if (message.type === "leaving") lead();
  else if (message.type === "showing") {
    shownElsewhere.set(message.tab, message.wanted);
    updatePoll();
  } else if (leader.tab === tab && (leader.since - message.since || +(tab > message.tab)) > 0) {
    // Of two that lead, the later stays.
    beat();
  } else {
    leader = { tab: message.tab, since: message.since };
    polling.stop();
    clearTimeout(timer);
    timer = setTimeout(lead, MAX_SILENCE);
    tell({ type: "showing", tab, wanted: shown?.wanted ?? null });
  }
}

/** @param {Report[]} reports */
function pass(reports) {
  const key = shown && keyOf(shown.wanted);
  const report = reports.find(({ wanted }) => keyOf(wanted) === key);
  if (report) shown?.hear(report.entry);
}

/** What is open in a tab comes first, in case there are more than a poll takes. */
function wantedMatches() {
  const kept = keptMatches()
    .filter(({ entry, changed = 0 }) => !entry?.result || Date.now() - changed < REMATCH_WATCH)
    .sort((a, b) => +!!a.finished - +!!b.finished || (b.changed ?? 0) - (a.changed ?? 0))
    .map(({ game, id, token }) => ({ game, match: id, token }));
  const all = [shown?.wanted, ...shownElsewhere.values(), ...kept].flatMap((each) => each ?? []);
  // A problem does not go away by itself, and with nothing but problems no poll would wait.
  return [...new Map(all.map((wanted) => [keyOf(wanted), wanted])).values()]
    .filter((wanted) => !("problem" in (latest.get(keyOf(wanted)) ?? {})))
    .slice(0, MAX_MATCHES);
}

/** Starts the poll anew, if this tab leads and other matches are wanted than it asks for. */
function updatePoll() {
  if (leader.tab !== tab) return;
  const wanted = wantedMatches();
  const keys = wanted.map(keyOf).sort().join();
  if (keys === polled) return;
  polled = keys;
  if (wanted.length) polling.run((signal) => poll(wanted, signal));
  else polling.stop();
}

/**
 * @param {Wanted[]} matches
 * @param {AbortSignal} signal
 */
async function poll(matches, signal) {
  while (!signal.aborted) {
    const rest = sleep(MIN_REST, signal);
    const before = matches.map(versionOf).join();
    const entries = await entriesOf(matches, signal);
    const reports = matches.map((wanted, index) => ({ wanted, entry: entries[index] }));
    for (const { wanted, entry } of reports) latest.set(keyOf(wanted), entry);
    tell({ type: "reports", reports });
    pass(reports);
    keepSummaries(reports).forEach(notifyOfTurn);
    updatePoll();
    if (matches.map(versionOf).join() === before) await rest;
  }
}

/** @param {Wanted} wanted */
function versionOf(wanted) {
  const entry = latest.get(keyOf(wanted));
  return entry && "version" in entry ? entry.version : undefined;
}

/**
 * @param {Wanted[]} matches
 * @param {AbortSignal} signal
 * @returns {Promise<Entry[]>}
 */
async function entriesOf(matches, signal) {
  const body = { matches: matches.map((wanted) => ({ ...wanted, after: versionOf(wanted) })) };
  try {
    const reply = await call({ url: POLL, body, wait: WAIT_SECONDS }, signal);
    return /** @type {{ matches: Entry[] }} */ (reply).matches;
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    // As where matches have been switched off.
    return matches.map(() => ({ problem: error.problem }));
  }
}
