/**
 * The matches that this browser has seen. The service has the games; here are only their tokens,
 * and what the poll last said of each. The two are stored apart, so that a tab which notes the
 * news never writes over a token that another has just got.
 */

/** @import { Entry, Report, Standing } from "../friends/poll.js" */
import { warn } from "../notice.js";
import { T } from "../phrases/index.js";
import { inBrowser, inTab, randomId } from "./storage.js";

/**
 * @typedef {object} Access
 * @property {string} id
 * @property {string} game
 * @property {string} [token] Whoever has it has the seat.
 * @property {boolean} [linkOffered] Whether the player has seen the personal link, or declined to.
 */
/**
 * @typedef {object} Summary
 * @property {Standing} [entry]
 * @property {string} [problem] Its code.
 * @property {string | null} [title]
 * @property {number} [heard] When the entry came, in milliseconds since 1970.
 * @property {number} [changed] Likewise, when the match last changed.
 * @property {boolean} [finished]
 */
/** @typedef {Access & Summary} KeptMatch */

/** @type {(() => void)[]} */
const watchers = [];

function announce() {
  for (const watcher of watchers) watcher();
}
addEventListener("storage", announce);

/** @param {() => void} watcher Is told whenever any tab may have changed what is kept. */
export function watchMatches(watcher) {
  watchers.push(watcher);
}

/** @type {(id: string) => Access | null} */
export const keptMatch = (id) => inBrowser.value(`match.${id}`) ?? inTab.value(`match.${id}`);

/** @returns {KeptMatch[]} */
export function keptMatches() {
  const summaries = inBrowser.value("summaries");
  return inBrowser.values("match.").map((kept) => ({ ...kept, ...summaries?.[kept.id] }));
}

/** @param {Summary} match */
export const isMyTurn = ({ entry }) => entry?.your_turn ?? false;

/** @param {Access} news What is left out stays as it is. */
export function keepMatch(news) {
  const kept = { ...keptMatch(news.id), ...news };
  inTab.keep(`match.${kept.id}`, kept);
  const isKept = inBrowser.keep(`match.${kept.id}`, kept);
  announce();
  return isKept;
}

/**
 * @param {string} game
 * @param {string} id
 * @param {string} token
 */
export function keepToken(game, id, token) {
  if (!keepMatch({ game, id, token })) warn(T.match.notKept, T.match.keepTabOpen);
}

/**
 * The token to join with. It is kept first, so that the seat is not lost with a reply.
 * @param {string} game
 * @param {string} id
 */
export function tokenFor(game, id) {
  const token = keptMatch(id)?.token ?? randomId();
  keepToken(game, id, token);
  return token;
}

/**
 * @param {Report[]} reports
 * @returns {KeptMatch[]} Those in which the turn has just come to this browser's seat.
 */
export function keepSummaries(reports) {
  const summaries = inBrowser.value("summaries");
  const changes = keptMatches().map((kept) => {
    const report = reports.find(
      ({ wanted }) => wanted.match === kept.id && wanted.token === kept.token,
    );
    return { kept, summary: report ? summaryOf(report.entry, kept) : summaries?.[kept.id] };
  });
  const byId = changes.map(({ kept, summary }) => [kept.id, summary]);
  inBrowser.keep("summaries", Object.fromEntries(byId));
  announce();
  return changes
    .filter(({ kept, summary }) => kept.entry && !isMyTurn(kept) && summary && isMyTurn(summary))
    .map(({ kept }) => kept);
}

/**
 * @param {Entry} entry
 * @param {Summary} earlier
 * @returns {Summary}
 */
function summaryOf(entry, { title, changed }) {
  if ("problem" in entry) return { title, changed, problem: entry.problem.code ?? "unknown" };
  return {
    entry,
    title: entry.title,
    heard: Date.now(),
    changed: Date.parse(entry.changed_at),
    finished: entry.result !== null,
  };
}

/** @param {string} id */
export function forgetMatch(id) {
  for (const store of [inBrowser, inTab]) store.forget(`match.${id}`);
  announce();
}
