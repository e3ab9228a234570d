// Both games' routes, typed by api.d.ts, which openapi-typescript generates from openapi.yaml.

import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";
import { type Position, type Referee, Refusal } from "./host.js";

type Schemas = components["schemas"];
type RefereeOf<Game extends "Trajan" | "RomansGoHome"> = Referee<
  Schemas[`${Game}State`],
  Schemas[`${Game}Action`],
  Schemas[`${Game}View`]
>;

const api = createClient<paths>({ baseUrl: process.env.API_URL ?? "http://127.0.0.1:8000" });
const include: ("state" | "views")[] = ["state", "views"];

export const trajan: RefereeOf<"Trajan"> = {
  start: (players, seed) =>
    api.POST("/v1/games/trajan/new", { body: { players, seed, include } }).then(position),
  apply: (state, action) =>
    api.POST("/v1/games/trajan/apply", { body: { state, action, include } }).then(position),
};

export const romansGoHome: RefereeOf<"RomansGoHome"> = {
  start: (players, seed) =>
    api.POST("/v1/games/romans-go-home/new", { body: { players, seed, include } }).then(position),
  apply: (state, action) =>
    api.POST("/v1/games/romans-go-home/apply", { body: { state, action, include } }).then(position),
};

function position<State, View>(answer: {
  data?: Partial<Position<State, View>>;
  error?: Schemas["Problem"];
}): Position<State, View> {
  const { state, views } = answer.data ?? {};
  if (!state || !views) {
    throw new Refusal(answer.error?.detail ?? "The service sent no state.");
  }
  return { state, views };
}
