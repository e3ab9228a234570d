// Plays a whole game through the host. Each player knows its own view and nothing more.

import { createHash } from "node:crypto";
import { Host, type Referee, Refusal, type Seated } from "./host.js";
import { romansGoHome, trajan } from "./referees.js";

/** What the views of both games have in common. */
interface AnyView<Action> {
  status: { finished: boolean; to_act: Seated[] };
  legal_actions: Action[];
  scores: { seat: number; points: number; rank: number | null }[];
}

/** A stand-in for a person: an arbitrary choice, and always the same one for the same view. */
function choose<Action>(view: AnyView<Action>): Action {
  const number = createHash("sha256").update(JSON.stringify(view)).digest().readUInt32BE();
  const action = view.legal_actions[number % view.legal_actions.length];
  if (action === undefined) {
    throw new Error("This seat is not to act.");
  }
  return action;
}

async function play<State, Action extends Seated>(
  referee: Referee<State, Action, AnyView<Action>>,
  players: number,
  seed?: string,
): Promise<void> {
  const host = new Host(referee, await referee.start(players, seed));
  while (!host.view().status.finished) {
    const { to_act } = host.view().status;
    await Promise.all(
      to_act.map(({ seat }) => host.act(seat, choose(host.view(seat)), host.step(seat))),
    );
  }
  for (const { seat, points, rank } of host.view().scores) {
    console.log(`Seat ${seat}: ${points} points, rank ${rank}`);
  }
}

const [game, players, seed] = process.argv.slice(2);
try {
  if (game === "trajan" && players) {
    await play(trajan, Number(players), seed);
  } else if (game === "romans-go-home" && players) {
    await play(romansGoHome, Number(players), seed);
  } else {
    console.error("Usage: play.js GAME PLAYERS [SEED]    (GAME is trajan or romans-go-home)");
    process.exitCode = 2;
  }
} catch (error) {
  console.error(error instanceof Refusal ? error.message : error);
  process.exitCode = 1;
}
