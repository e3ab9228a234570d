// A host: the one place that holds a game's state. Players get their views and nothing else.

import { isDeepStrictEqual } from "node:util";

export interface Seated {
  seat: number;
}

/** A state, and what each seat may know of it and of the events that led to it. */
export interface Position<State, View> {
  state: State;
  views: { seats: View[]; spectator: View };
}

/** One game's routes. Both throw `Refusal` when the service answers with a problem. */
export interface Referee<State, Action, View> {
  start(players: number, seed?: string): Promise<Position<State, View>>;
  apply(state: State, action: Action): Promise<Position<State, View>>;
}

/** Why an action was not taken. It may be shown to the seat that tried it. */
export class Refusal extends Error {}

export class Host<State, Action extends Seated, View> {
  readonly #referee: Referee<State, Action, View>;
  #position: Position<State, View>;
  /** The actions that each seat has taken. */
  readonly #taken = new Map<number, Action[]>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(referee: Referee<State, Action, View>, position: Position<State, View>) {
    this.#referee = referee;
    this.#position = position;
  }

  /** The view of a logged-in seat. Anybody else is a spectator. */
  view(login?: number): View {
    const { seats, spectator } = this.#position.views;
    return (login === undefined ? undefined : seats[login]) ?? spectator;
  }

  /** How many actions a seat has taken. Send it with the view, and have it sent back to `act`. */
  step(login: number): number {
    return this.#taken.get(login)?.length ?? 0;
  }

  /** Takes one action, never a batch, whose refusal could give a hidden card away. */
  async act(login: number, action: Action, step: number): Promise<void> {
    // The service has no logins: it believes the seat that an action names.
    if (action.seat !== login) {
      throw new Refusal(`You are seat ${login}, and cannot act for seat ${action.seat}.`);
    }
    // Seats may act at the same time, and each action has to see the state that the last one left.
    const done = this.#queue.then(() => this.#take(action, step));
    this.#queue = done.catch(() => undefined);
    await done;
  }

  // A double click or a retry sends a request twice, and its action is often legal again at once.
  // Only the step tells that from a player who means to do the same again.
  async #take(action: Action, step: number): Promise<void> {
    const taken = this.#taken.get(action.seat) ?? [];
    if (step === taken.length) {
      this.#position = await this.#referee.apply(this.#position.state, action);
      this.#taken.set(action.seat, [...taken, action]);
    } else if (!isDeepStrictEqual(action, taken[step])) {
      throw new Refusal("That answers a view which is out of date. Look at the game again.");
    }
  }
}
