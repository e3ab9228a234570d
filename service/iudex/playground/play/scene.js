/** What passes between the screen and a director, which runs one game. Only types are here. */

/** @import { Action, Game, GameEvent, Of, View } from "../api.js" */
/** @import { Child } from "../dom.js" */
/** @import { Save } from "../kept/saves.js" */

/**
 * @typedef {object} Director
 * @property {() => Promise<void>} start Shows the game and runs it, also after `stop`.
 * @property {() => void} stop
 * @property {(action: Action) => Promise<void>} act Rejects with the `Trouble` if a rule refuses it.
 * @property {boolean} canUndo
 * @property {() => Promise<void>} undo
 * @property {() => Promise<Save>} save
 */
/**
 * @typedef {object} Scene What the screen shows.
 * @property {Director} director
 * @property {Game} game
 * @property {Of<string, "Setup">["options"]} options
 * @property {string[]} roles Who plays each seat: a person, or a bot's level.
 * @property {View} view With all events since the start.
 * @property {Phase} phase
 * @property {GameEvent[]} news The events that led here.
 * @property {string | false} [pause] The result that it asks to be read.
 * @property {Curtain} [curtain] Stands in for the table.
 * @property {boolean} [shared] Whether several people look at the screen.
 * @property {number} [question] While this stays the same, the viewer is asked the same.
 * @property {(number | null)[]} [deadlines] By seat, in milliseconds since 1970.
 * @property {import("../panels/result.js").Outcome | null} [outcome] How a match has ended.
 * @property {Prompt} [prompt] What the director has to say, in place of the usual.
 */
/**
 * `watching` is a step that passes by itself; `waiting` is for people at other screens.
 * @typedef {"asking" | "watching" | "waiting" | "handover" | "stalled" | "reviewing" | "over"} Phase
 */
/** @typedef {{ seat: number, undone: boolean, lift: () => void }} Curtain */
/** @typedef {{ seat?: number | null, headline?: Child, detail?: Child, buttons?: Child }} Prompt */

export {};
