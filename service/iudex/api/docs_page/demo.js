// No id of a snapshot or match can stand in the document. This page offers one that does: for a
// request with that id, it first makes what the route's example needs.

const DEMO = "demo";
const ROUTE = new RegExp(`^(.*/v1/games/[^/]+)/(snapshots|matches)/${DEMO}(?:/(\\w+))?(?:\\?|$)`);
const MAX_DEALS = 10;

/** A resolved operation, whose `id` is filled in. */
export function withDemoId(operation) {
  for (const parameter of operation?.parameters ?? []) {
    if (parameter.in === "path") {
      parameter.example = DEMO;
      parameter.description += ` With \`${DEMO}\`, this page makes a new one for the request.`;
    }
  }
  return operation;
}

/** Changes a request for the demo id into one for a real id. */
export async function useDemo(request) {
  const [, game, kind, route] = request.url.match(ROUTE) ?? [];
  if (game) {
    const { id, token } = await (kind === "matches" ? match(game, route, request) : snapshot(game));
    request.url = request.url.replace(`/${kind}/${DEMO}`, `/${kind}/${id}`);
    if (token) {
      request.headers.Authorization = `Bearer ${token}`;
    }
  }
  return request;
}

async function call(url, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(url, {
    headers,
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  const reply = await response.json();
  if (!response.ok) {
    throw new Error(reply.detail);
  }
  return reply;
}

async function snapshot(game) {
  const players = (await call(game)).players[0];
  return { id: (await call(`${game}/new`, { players, include: ["snapshot"] })).snapshot };
}

/** A match at the point where `route` succeeds, and the token of seat 0. */
async function match(game, route, request) {
  const seats = Array((await call(game)).players.find((count) => count > 1)).fill("person");
  for (let deal = 1; ; deal++) {
    const { match: id } = await call(`${game}/matches`, { seats });
    const url = `${game}/matches/${id}`;
    if (route === "join") {
      return { id };
    }
    if (route === "start") {
      return { id, token: (await call(`${url}/join`, {})).token };
    }
    const tokens = [];
    for (const _ of seats) {
      tokens.push((await call(`${url}/join`, {})).token);
    }
    const seen = await call(url, null, tokens[0]);
    // The deal is secret, and may lack the card that the example plays.
    if (route === "act" && deal < MAX_DEALS && !isLegal(request.body, seen.view)) {
      continue;
    }
    if (route === "undo") {
      await act(url, seen, tokens);
    } else if (route === "record") {
      await finish(url, seen, tokens);
    } else if (route === "rematch") {
      await Promise.all(tokens.slice(1).map((token) => call(`${url}/resign`, {}, token)));
    } else if (route === "replace") {
      // Nobody waits a week for a demo. To replace a player who has left succeeds too.
      await call(`${url}/leave`, {}, tokens[1]);
    }
    return { id, token: tokens[0] };
  }
}

function isLegal(body, view) {
  const sent = String(body).replace(/\s/g, "");
  return view.legal_actions.some((action) => sent.includes(JSON.stringify(action)));
}

function act(url, { seat, step, view }, tokens) {
  return call(`${url}/act`, { step, action: view.legal_actions[0] }, tokens[seat]);
}

async function finish(url, start, tokens) {
  for (let seen = start; !seen.view.status.finished; ) {
    const { seat } = seen.view.status.to_act[0];
    seen = await (seat === seen.seat ? act(url, seen, tokens) : call(url, null, tokens[seat]));
  }
}
